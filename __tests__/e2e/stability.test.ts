// What must stay up, and what was wrong before the run.
import { expect } from '@jest/globals'
import {
  claimSpec,
  codes,
  daemonSet,
  deployment,
  eventually,
  object,
  scenario,
  service,
  sh,
  statefulSet,
  web,
} from './harness/index.js'

const AUTO = { 'stable-for': 'auto', grace: '2s' }

async function cancelledAfter(running, ...lines) {
  for (const line of lines) await running.printed(line)
  running.child.kill('SIGINT')
  return running
}

scenario.withPods('a pod that dies after its probe has passed is red, also on a re-run', async ({ deploy }) => {
  const release = [deployment({ container: sh('httpd -p 8080 -h /www; sleep 3; exit 1') })]
  expect(codes(await deploy(release, AUTO))).toEqual(['crash'])
  expect(codes(await deploy(release, AUTO))).toEqual(['crash'])
})

scenario.withPods('a liveness probe must have had its first turn', async ({ deploy }) => {
  const livenessProbe = { httpGet: { path: '/alive', port: 8080 }, initialDelaySeconds: 13, periodSeconds: 1 }
  const running = deploy([deployment({ container: { livenessProbe } })], { ...AUTO, grace: '45s' })
  expect(codes(await cancelledAfter(running, /liveness probe failed/))).toEqual(['liveness-probe'])
})

scenario.withPods('a memory limit without a unit is blamed, and no volume', async ({ deploy }) => {
  const step = await deploy([deployment({ container: { resources: { limits: { memory: 128 } } } })])
  expect([codes(step), step.errors[0].text.trim()]).toEqual([['out-of-memory'], 'memory: 128'])
})

scenario('a load balancer that never had an address fails only an install', async ({ deploy }) => {
  const release = (tag) => [web({ tag }), service('web', { type: 'LoadBalancer' })]
  for (let run = 0; run < 2; run++)
    expect(codes(await cancelledAfter(deploy(release('v1')), /waiting for an address/, /1\/1 new pods ready/))).toEqual(
      ['no-address'],
    )
  const { code, report } = await deploy(release('v2'))
  expect([code, report.warnings]).toMatchObject([0, [{ text: expect.stringMatching(/Service\/web: It is not ready/) }]])
})

scenario('the headline says that no pod was replaced', async ({ deploy }) => {
  const release = (tag) => [
    statefulSet({ tag, simulated: true, name: 'db', spec: { updateStrategy: { type: 'OnDelete' } } }),
    object('apps/v1', 'ReplicaSet', 'set', { spec: web({ tag }).spec }),
  ]
  expect((await deploy(release('v1'))).summary).not.toMatch(/not running/)
  expect((await deploy(release('v2'))).summary).toMatch(
    /Deploy succeeded, but the new version of db\b.* set is not running/,
  )
})

scenario("a StatefulSet's changed claim template is named", async ({ deploy }) => {
  const release = (storage) => {
    const spec = { ...claimSpec('any'), resources: { requests: { storage } } }
    return [statefulSet({ spec: { replicas: 0, volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }] } })]
  }
  await deploy(release('1Gi'))
  const step = await deploy(release('2Gi'))
  expect([codes(step), step.errors[0].text.trim()]).toEqual([['immutable-field'], 'storage: 2Gi'])
})

scenario('a DaemonSet is judged on its live nodes', async ({ deploy, apply, kubectl, setStatus, get, namespace }) => {
  const dead = `dead-${namespace}`
  await apply([object('v1', 'Node', dead, { spec: { taints: [{ key: namespace, effect: 'NoSchedule' }] } })])
  try {
    const lastTransitionTime = new Date(Date.now() - 600_000).toISOString()
    await setStatus(`node/${dead}`, { conditions: [{ type: 'Ready', status: 'Unknown', lastTransitionTime }] })
    await eventually(async () => (await get(`node/${dead}`)).spec.taints.length > 1)
    const nodeSelectorTerms = ['simulated', dead].map((name) => ({
      matchFields: [{ key: 'metadata.name', operator: 'In', values: [name] }],
    }))
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } }
    const release = (tag, maxUnavailable) => [
      daemonSet({
        tag,
        pod: { affinity, tolerations: [{ operator: 'Exists' }] },
        spec: { updateStrategy: { rollingUpdate: { maxUnavailable } } },
      }),
    ]
    const installed = await deploy(release('v1', 1))
    expect([installed.code, installed.report.warnings[0].text]).toEqual([0, expect.stringContaining(dead)])
    const blocked = await cancelledAfter(deploy(release('v2', 1)), /1 old, 1 dead node/)
    expect(blocked.report.causes[0].title).toMatch(/dead nodes count against `maxUnavailable`/)
    expect((await deploy(release('v2', 2))).code).toBe(0)
  } finally {
    await kubectl('delete', `node/${dead}`)
  }
})
