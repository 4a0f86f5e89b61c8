// The node `simulated`: its pods run nothing, and turn ready at once if their gates are open.
// Beside a real node, a taint keeps off every pod that does not name it.
import { setTimeout as delay } from 'node:timers/promises'
import type { V1Pod } from '@kubernetes/client-node'
import { connectAsAdmin } from './admin-api.ts'
import { readState } from './state.ts'

const state = readState(process.argv[2])
const api = connectAsAdmin(state, state.ports.api)
const now = () => new Date().toISOString()
const capacity = { cpu: '1000', memory: '1000Gi', pods: '10000' }

const heartbeat = () =>
  api.send('PATCH', '/api/v1/nodes/simulated/status', {
    status: {
      capacity,
      conditions: [{ type: 'Ready', status: 'True', reason: 'Simulated', lastHeartbeatTime: now() }],
    },
  })

async function run({ metadata, spec, status }: V1Pod) {
  const path = `/api/v1/namespaces/${metadata!.namespace}/pods/${metadata!.name}`
  if (metadata!.deletionTimestamp) return api.send('DELETE', path, { gracePeriodSeconds: 0 })
  const isTrue = (type: string) =>
    (status!.conditions ?? []).some((each) => each.type === type && each.status === 'True')
  const gates = spec!.readinessGates ?? []
  const areGatesOpen = gates.every(({ conditionType }) => isTrue(conditionType))
  // The write replaces all conditions, so it must not cross one that sets a gate.
  const unchanged = gates.length > 0 ? { resourceVersion: metadata!.resourceVersion } : {}
  const withConditions = (holding: Record<string, boolean>) => [
    ...(status!.conditions ?? []).filter(({ type }) => !(type in holding)),
    ...Object.entries(holding).map(([type, holds]) => ({
      type,
      status: holds ? 'True' : 'False',
      lastTransitionTime: now(),
    })),
  ]
  if (status!.phase !== 'Pending') {
    if (gates.length === 0 || !isTrue('ContainersReady') || areGatesOpen === isTrue('Ready')) return undefined
    const conditions = withConditions({ Ready: areGatesOpen })
    return api.send('PATCH', `${path}/status`, { metadata: unchanged, status: { conditions } })
  }
  const crashes = metadata!.annotations?.['simulated/crash'] === 'true'
  const lacksImage = metadata!.annotations?.['simulated/missing-image'] === 'true'
  const isReady = !crashes && !lacksImage
  const image = spec!.containers[0].image
  const state = crashes
    ? { terminated: { exitCode: 1, reason: 'Error', startedAt: now(), finishedAt: now() } }
    : lacksImage
      ? { waiting: { reason: 'ErrImagePull', message: `failed to resolve reference "${image}": ${image}: not found` } }
      : { running: { startedAt: now() } }
  const conditions = withConditions({
    PodScheduled: true,
    Initialized: true,
    ContainersReady: isReady,
    Ready: isReady && areGatesOpen,
  })
  return api.send('PATCH', `${path}/status`, {
    metadata: unchanged,
    status: {
      phase: 'Running',
      podIP: `10.245.${Buffer.from(metadata!.uid!.slice(0, 4), 'hex').join('.')}`,
      startTime: now(),
      conditions,
      containerStatuses: spec!.containers.map(({ name, image }) => ({
        name,
        image,
        imageID: image,
        ready: isReady,
        started: isReady,
        restartCount: crashes ? 3 : 0,
        state,
        lastState: crashes ? state : {},
      })),
    },
  })
}

const taints = state.noKubelet ? [] : [{ key: 'simulated', effect: 'NoSchedule' }]
await api.send('POST', '/api/v1/nodes', { metadata: { name: 'simulated' }, spec: { taints } })
await heartbeat()
setInterval(() => heartbeat().catch(console.error), 10_000)
for (;;) {
  try {
    for await (const { type, object } of api.watch('/api/v1/pods?watch=1&fieldSelector=spec.nodeName=simulated')) {
      if (type === 'ADDED' || type === 'MODIFIED') run(object).catch((error) => console.error(error.message))
    }
  } catch (error) {
    console.error(error)
  }
  await delay(100)
}
