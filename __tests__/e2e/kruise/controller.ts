// A stand-in for the Kruise Rollouts controller, in its three styles.
import { type Client, hashOf, ownedBy, readyIn, replicaSetOf, scale } from '../custom/controller.js'
import { imageOf } from '../harness/index.js'

const HASH = 'pod-template-hash'
export const mark = (name) => `rollouts.kruise.io/${name}`

/** Each takes the workload to `due` new pods, and says how many are ready. */
const STYLES = {
  async partition(client: Client, web, due, sets) {
    const set = sets.find((one) => imageOf(one) === imageOf(web))
    const annotations = {
      [mark('deployment-strategy')]: JSON.stringify({ rollingStyle: 'Partition', partition: due }),
      [mark('deployment-extra-status')]: JSON.stringify({
        expectedUpdatedReplicas: due,
        updatedReadyReplicas: readyIn(set),
      }),
    }
    await client.patch(web, {
      metadata: { annotations },
      spec: { strategy: { type: 'Recreate', rollingUpdate: null } },
    })
    const fresh = replicaSetOf(web, web.spec.template, HASH)
    if (!set) await client.create({ ...fresh, spec: { ...fresh.spec, replicas: due } })
    else await scale(client, set, due)
    return readyIn(set)
  },

  async canary(client: Client, web, due, _sets, rollout) {
    const canary = (await client.list('apps/v1', 'Deployment')).find(({ metadata }) => metadata.name === 'web-canary')
    const metadata = { name: 'web-canary', labels: { [mark('canary-deployment')]: 'web' }, ...ownedBy(rollout) }
    if (canary) await scale(client, canary, due)
    else
      await client.create({
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        metadata,
        spec: { ...web.spec, paused: false, replicas: due },
      })
    return readyIn(canary)
  },

  async blueGreen(client: Client, web, due, sets) {
    const strategy = { rollingUpdate: { maxSurge: due, maxUnavailable: 0 } }
    await client.patch(web, {
      metadata: { annotations: { [mark('original-deployment-strategy')]: '{}' } },
      spec: { paused: false, strategy, minReadySeconds: 2 ** 31 - 3, progressDeadlineSeconds: 2 ** 31 - 2 },
    })
    return readyIn(sets.find((one) => imageOf(one) === imageOf(web)))
  },
}

async function finalise(client: Client, web) {
  const names = ['in-progressing', 'deployment-strategy', 'deployment-extra-status', 'original-deployment-strategy']
  if (web.metadata.annotations[mark('in-progressing')]) {
    await client.patch(web, { metadata: { annotations: Object.fromEntries(names.map((name) => [mark(name), null])) } })
    return false
  }
  const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
  await client.patch(web, { spec: { paused: false, strategy, minReadySeconds: 0, progressDeadlineSeconds: 600 } })
  for (const other of await client.list('apps/v1', 'Deployment'))
    if (other.metadata.name !== 'web') await client.remove(other)
  return true
}

export async function reconcileKruise(client: Client) {
  const [rollout] = await client.list('rollouts.kruise.io/v1beta1', 'Rollout')
  const web = (await client.list('apps/v1', 'Deployment')).find(({ metadata }) => metadata.name === 'web')
  if (!rollout || !web?.metadata.annotations) return
  if (!web.metadata.labels)
    return client.patch(web, { metadata: { labels: { [mark('workload-type')]: 'deployment' } } })

  const { canary, blueGreen } = rollout.spec.strategy
  const { steps } = canary ?? blueGreen
  const key = blueGreen ? 'blueGreenStatus' : 'canaryStatus'
  const sets = (await client.list('apps/v1', 'ReplicaSet')).filter(
    ({ metadata }) => metadata.ownerReferences[0].name === 'web',
  )
  const step = { ...rollout.status?.[key], observedWorkloadGeneration: web.metadata.generation }
  const report = (phase, reason, succeeded?) => {
    const conditions = [
      { type: 'Progressing', status: 'True', reason },
      ...(succeeded ? [{ type: 'Succeeded', status: succeeded }] : []),
    ]
    return client.setStatus(rollout, {
      observedGeneration: rollout.metadata.generation,
      phase,
      conditions,
      [key]: step,
    })
  }

  if (rollout.status?.phase !== 'Progressing') {
    if (!web.metadata.annotations[mark('in-progressing')])
      return rollout.status ? undefined : report('Healthy', 'Completed')
    const stableRevision = sets.find((one) => one.spec.replicas > 0).metadata.labels[HASH]
    Object.assign(step, {
      stableRevision,
      canaryRevision: hashOf(web.spec.template),
      currentStepIndex: 1,
      currentStepState: 'StepUpgrade',
    })
    return report('Progressing', 'Initializing')
  }
  const isReverted =
    imageOf(sets.find(({ metadata }) => metadata.labels[HASH] === step.stableRevision)) === imageOf(web)
  if (isReverted || step.currentStepState === 'Completed') {
    if (await finalise(client, web)) return report('Healthy', 'Completed', isReverted ? 'False' : 'True')
    return report('Progressing', isReverted ? 'Cancelling' : 'Finalising')
  }
  if (step.currentStepState === 'StepReady') {
    const isLast = step.currentStepIndex === steps.length
    Object.assign(
      step,
      isLast
        ? { currentStepState: 'Completed' }
        : { currentStepState: 'StepUpgrade', currentStepIndex: step.currentStepIndex + 1 },
    )
  } else if (step.currentStepState === 'StepUpgrade') {
    const due = steps[step.currentStepIndex - 1].replicas
    const style = blueGreen ? 'blueGreen' : canary.enableExtraWorkloadForCanary ? 'canary' : 'partition'
    if ((await STYLES[style](client, web, due, sets, rollout)) >= due) step.currentStepState = 'StepPaused'
  }
  return report('Progressing', 'InRolling')
}
