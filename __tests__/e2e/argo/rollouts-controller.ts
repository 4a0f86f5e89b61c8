// A stand-in for the Argo Rollouts controller. An analysis fails for an image tagged `slow`, and never ends for `endless`.
import { type Client, hashOf, ownedBy, readyIn, replicaSetOf, scale } from '../custom/controller.js'
import { imageOf } from '../harness/index.js'

const API = 'argoproj.io/v1alpha1'
const HASH = 'rollouts-pod-template-hash'
const REVISION = 'rollout.argoproj.io/revision'

/** Whether the pause is over. It begins, or goes on, in `status`. */
function pause(status, reason, seconds?) {
  const [condition] = status.pauseConditions ?? []
  if (!status.controllerPause) {
    Object.assign(status, { controllerPause: true, pauseConditions: [{ reason, startTime: new Date().toISOString() }] })
    return false
  }
  if (condition && !(Date.now() > Date.parse(condition.startTime) + seconds * 1000)) return false
  Object.assign(status, { controllerPause: undefined, pauseConditions: undefined })
  return true
}

async function analyse(client: Client, rollout, status, image) {
  const name = `${rollout.metadata.name}-${status.currentPodHash}`
  if (image.includes('endless')) status.canary = { currentStepAnalysisRunStatus: { name, status: 'Running' } }
  if (!image.includes('slow')) return !status.canary
  const metricResults = [{ name: 'latency', phase: 'Failed', measurements: [{ phase: 'Failed', value: '[2.5]' }] }]
  const metadata = { name, labels: { [HASH]: status.currentPodHash }, ...ownedBy(rollout) }
  await client.create({ apiVersion: API, kind: 'AnalysisRun', metadata, status: { phase: 'Failed', metricResults } })
  Object.assign(status, { abort: true, message: 'Metric "latency" assessed Failed' })
  return false
}

/** How many new pods are wanted now. It moves `status` on once they are ready. */
async function advance(client: Client, rollout, status, set) {
  const { replicas, strategy } = rollout.spec
  const steps = strategy.canary?.steps ?? []
  const index = status.currentStepIndex
  const weight = steps.slice(0, index + 1).findLast((step) => step.setWeight)?.setWeight ?? 0
  const isPreview = strategy.blueGreen && !status.blueGreen?.scaleUpPreviewCheckPoint
  const isFirst = !status.stableRS || status.stableRS === status.currentPodHash
  const staged = isPreview
    ? strategy.blueGreen.previewReplicaCount
    : steps[index] && Math.ceil((replicas * weight) / 100)
  const due = isFirst ? replicas : (staged ?? replicas)
  if (readyIn(set) < due) return due
  if (isFirst || staged === undefined) {
    Object.assign(status, { stableRS: status.currentPodHash, currentStepIndex: steps.length })
    if (strategy.blueGreen) status.blueGreen = { activeSelector: status.currentPodHash }
  } else if (isPreview) {
    status.blueGreen.scaleUpPreviewCheckPoint = pause(status, 'BlueGreenPause')
  } else if (steps[index].pause) {
    status.currentStepIndex += Number(pause(status, 'CanaryPauseStep', steps[index].pause.duration))
  } else if (!steps[index].analysis || (await analyse(client, rollout, status, imageOf(set)))) {
    status.currentStepIndex++
  }
  return due
}

export async function reconcileRollouts(client: Client) {
  const [rollout] = await client.list(API, 'Rollout')
  if (!rollout) return
  const [source] = rollout.spec.workloadRef ? await client.list('apps/v1', 'Deployment') : [rollout]
  if (!source) return
  const hash = hashOf(source.spec.template)
  const sets = (await client.list('apps/v1', 'ReplicaSet')).filter(({ metadata }) => metadata.labels[HASH])
  const latest = Math.max(0, ...sets.map(({ metadata }) => Number(metadata.annotations[REVISION])))
  const annotations = { [REVISION]: String(latest + 1) }
  const set = sets.find(({ metadata }) => metadata.labels[HASH] === hash)
  if (!set) return client.create(replicaSetOf(rollout, source.spec.template, HASH, annotations))
  if (Number(set.metadata.annotations[REVISION]) < latest) return client.patch(set, { metadata: { annotations } })

  const before = rollout.status ?? {}
  const kept = { stableRS: before.stableRS, blueGreen: before.blueGreen && { activeSelector: before.stableRS } }
  const status =
    before.currentPodHash === hash ? structuredClone(before) : { ...kept, currentPodHash: hash, currentStepIndex: 0 }
  const due = status.abort ? 0 : await advance(client, rollout, status, set)
  if (status.abort)
    Object.assign(status, { currentStepIndex: 0, controllerPause: undefined, pauseConditions: undefined })
  for (const one of sets) {
    await scale(
      client,
      one,
      one === set ? due : one.metadata.labels[HASH] === status.stableRS ? rollout.spec.replicas : 0,
    )
  }
  const isHealthy = status.stableRS === hash && readyIn(set) >= rollout.spec.replicas
  const aborted = { type: 'Progressing', status: 'False', reason: 'RolloutAborted', message: status.message }
  return client.setStatus(rollout, {
    ...status,
    observedGeneration: String(rollout.metadata.generation),
    workloadObservedGeneration: rollout.spec.workloadRef && String(source.metadata.generation),
    phase: status.abort ? 'Degraded' : status.pauseConditions ? 'Paused' : isHealthy ? 'Healthy' : 'Progressing',
    conditions: status.abort ? [aborted] : [],
    replicas: sets.reduce((sum, one) => sum + one.status.replicas, 0),
    updatedReplicas: set.status.replicas,
    availableReplicas: sets.reduce((sum, one) => sum + readyIn(one), 0),
  })
}
