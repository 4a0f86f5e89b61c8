import { expect, test } from '@jest/globals'
import { selects, servicePortsOf } from '../../../src/rollout/checks/verify-services.js'

const pod = (name, ports = [], ready = 'True') => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace: 'shop', labels: { app: 'web', 'rollouts-pod-template-hash': 'new' } },
  spec: { containers: [{ name: 'proxy' }, { name: 'app', ports }] },
  status: { conditions: [{ type: 'Ready', status: ready }] },
})
const service = (name, spec, namespace = 'shop') => ({ metadata: { name, namespace }, spec })
const portsOf = (ports, pods) => servicePortsOf([{ service: service('web', { ports }), pods }], 'shop')

test.each([
  [{ app: 'web' }, 'shop', true],
  [{ app: 'web', 'rollouts-pod-template-hash': 'old' }, 'shop', true],
  [{ app: 'web' }, 'other', false],
  [{ app: 'api' }, 'shop', false],
  [undefined, 'shop', false],
])('selector %j in %s: %s', (selector, namespace, expected) => {
  expect(selects(service('web', { selector }, namespace), pod('a'))).toBe(expected)
})

test('a named port is looked up in each ready pod', () => {
  const http = (containerPort) => [{ name: 'http', containerPort }]
  const pods = [pod('a', http(80)), pod('b', http(81)), pod('c'), pod('d', http(80), 'False')]
  const [{ endpoints }] = portsOf([{ port: 1, targetPort: 'http' }], pods)
  expect(endpoints.map(({ pod, port, container }) => [pod.metadata.name, port, container])).toEqual([
    ['a', 80, 'app'],
    ['b', 81, 'app'],
  ])
})

test.each([
  [{ name: 'https', port: 443, targetPort: 8080 }, 'http'],
  [{ port: 443 }, 'https'],
  [{ port: 443, appProtocol: 'http' }, 'http'],
  [{ port: 80, appProtocol: 'https' }, 'https'],
])('%j speaks %s', (port, scheme) => expect(portsOf([port], [pod('a')])[0].scheme).toBe(scheme))

test('no variable has two meanings', () => {
  const services = [
    service('web', { ports: [{ port: 80 }] }, 'other'),
    service('web', {
      ports: [
        { name: 'dns', port: 53, protocol: 'UDP' },
        { name: 'admin', port: 81 },
      ],
    }),
    service('web-admin', { ports: [{ port: 82 }] }),
  ]
  const backends = services.map((each) => ({ service: each, pods: [] }))
  expect(servicePortsOf(backends, 'shop').map(({ variables }) => variables.join(' '))).toEqual([
    'SERVICE_WEB_URL SERVICE_SHOP_WEB_URL SERVICE_SHOP_WEB_ADMIN_URL',
    'SERVICE_WEB_ADMIN_URL SERVICE_WEB_ADMIN_82_URL',
    'SERVICE_OTHER_WEB_URL SERVICE_WEB_80_URL SERVICE_OTHER_WEB_80_URL',
  ])
})
