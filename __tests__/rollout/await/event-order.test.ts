// The verdict is a function of what the cluster holds, however the news of it arrives.
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { ruleFor } from '../../../src/projects/projects.js'
import { assess } from '../../../src/rollout/await/assess.js'
import { Stability } from '../../../src/rollout/await/stability.js'
import { listKeyOf, Store } from '../../../src/rollout/await/store.js'
import { verdictOf } from '../../../src/rollout/await/verdict.js'
import { conditions, make, ownedBy, templateOf } from '../../fixtures/objects.js'

const deployment = (tag, generation, status) =>
  make('apps/v1', 'Deployment', { metadata: { generation }, spec: { template: templateOf(tag) }, status })
const pinned = deployment('v2', 2, { observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1 })
const set = (tag) =>
  make('apps/v1', 'ReplicaSet', { metadata: { name: tag, ...ownedBy(pinned) }, spec: { template: templateOf(tag) } })
const pod = (tag, reason?) =>
  make('v1', 'Pod', {
    metadata: { name: tag, ...ownedBy(set(tag)) },
    spec: { ...templateOf(tag).spec, nodeName: 'node' },
    status: {
      ...conditions(`Ready=${reason ? 'False' : 'True'}`),
      containerStatuses: [{ name: 'app', restartCount: 0, state: reason ? { waiting: { reason } } : { running: {} } }],
    },
  })
const gone = (object) => ({ ...object, gone: true })

const rolling = deployment('v2', 2, { observedGeneration: 2, replicas: 2, updatedReplicas: 1, availableReplicas: 1 })
const finished = deployment('v2', 2, { observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1 })
const begun = [set('v1'), pod('v1', 'InvalidImageName'), set('v2'), rolling, pod('v2', 'ContainerCreating')]

const STORIES = [
  ['succeeded', [...begun, pod('v2'), gone(pod('v1', 'InvalidImageName')), finished]],
  ['failed', [...begun, pod('v2', 'InvalidImageName')]],
  ['failed', [...begun, gone(rolling)]],
  ['superseded', [...begun, deployment('v3', 3, finished.status), set('v3'), pod('v3')]],
  [undefined, [...begun, pod('v2', 'ErrImagePull'), pod('v2', 'ContainerCreating')]],
]

/** The verdict after each event. It is recomputed only when the store says that something it read has changed. */
function play(events) {
  let touched = true
  const store = new Store(() => (touched = true))
  const clocks = { elapsed: () => 0, clusterNow: () => 0 }
  const context = {
    view: store.view('reader'),
    lastState: (uid) => store.lastState(uid),
    stability: new Stability(0, clocks),
    clocks,
  }
  const subject = { pinned, awaited: { object: pinned, rule: ruleFor(pinned), type: {} }, startedMs: 0, writtenAt: 0 }
  for (const kind of ['Pod', 'ReplicaSet.apps']) store.replace(listKeyOf(kind, 'shop'), [], '1', () => true, true)
  store.put({ ...pinned, metadata: { ...pinned.metadata, resourceVersion: '2' } })
  let verdict
  return events.map((object) => {
    if (object.gone) store.remove(object)
    else store.put(object)
    if (touched) verdict = verdictOf([assess(subject, context)], { failFast: true, onPause: 'wait' })
    touched = false
    return verdict
  })
}

test.each(STORIES)(
  'a story that ends %s does so in any order, and never otherwise on the way',
  async (ending, story) => {
    const events = story.map((object, index) => ({
      ...object,
      metadata: { ...object.metadata, resourceVersion: `${index + 7}` },
    }))
    const withRepeats = [...events, ...events]
    const orders = fc.shuffledSubarray(withRepeats, { minLength: withRepeats.length })
    await fc.assert(
      fc.property(orders, (order) => {
        const verdicts = play(order)
        expect(verdicts.at(-1)).toBe(ending)
        expect(verdicts.filter((verdict) => verdict !== undefined && verdict !== ending)).toEqual([])
      }),
      { seed: 20270102, numRuns: 300 },
    )
  },
)
