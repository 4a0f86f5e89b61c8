// What the tests of strategies share.
import { expect } from '@jest/globals'
import { configMap, deployment, service, sh, type WorkloadOptions } from '../../../tools/harness/objects.ts'
import type { Answer } from '../../../tools/harness/requests.ts'
import type { Scenario } from '../../../tools/harness/scenario.ts'

export const STRATEGIES = ['canary', 'blue-green']
export const readsSettings = { envFrom: [{ configMapRef: { name: 'settings' } }] }

/** It passes its probe, and answers with its tag and $MODE. If either is `bad`, the answer is a 404. */
const SHOP = {
  ...sh(
    'mv /www/index.html /www/up; case "$TAG$MODE" in *bad*) ;; *) echo $TAG$MODE >/www/index.html;; esac; trap exit TERM; httpd -f -p 8080 -h /www & wait',
  ),
  readinessProbe: { httpGet: { path: '/up', port: 8080 }, periodSeconds: 1, timeoutSeconds: 10 },
  // Long enough for a busy kube-proxy or Traefik to drop the pod.
  lifecycle: { preStop: { sleep: { seconds: 10 } } },
}

export function shop(tag: string, MODE = '', { container, ...options }: WorkloadOptions = {}) {
  const pod = { terminationGracePeriodSeconds: 12 }
  const web = deployment({ tag, pod, container: { ...SHOP, ...readsSettings, ...container }, ...options })
  return [configMap('settings', { MODE }), service('web'), web]
}

export const lost = (answers: Answer[]) => answers.filter(({ status }) => status !== 200)

/** What there is, and all that a strategy touches on the way. */
export async function leftBehind({ get }: Scenario) {
  const { items } = await get('replicasets,configmaps,secrets,services,pods')
  return items
    .filter(({ metadata }) => !metadata.deletionTimestamp)
    .flatMap(({ kind, metadata, spec }) => {
      const marks = JSON.stringify([metadata.labels, metadata.annotations, spec?.selector])
      const isPinned = kind === 'Service' && 'pod-template-hash' in spec.selector
      return isPinned || /rollout-gate\/(trial|narrowed)/.test(marks) ? [`${kind}/${metadata.name}`] : []
    })
}

/** Nothing of a trial is left, and a plain deploy has nothing to write. */
export async function expectPlainState(world: Scenario, manifests: object[], inputs = {}) {
  expect(await leftBehind(world)).toEqual([])
  const { report } = await world.deploy(manifests, { command: 'plan', ...inputs })
  expect(report).toMatchObject({ result: 'succeeded', changed: false })
}
