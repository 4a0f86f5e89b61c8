import { expect, test } from '@jest/globals'
import { listKeyOf, Store } from '../../../src/rollout/await/store.js'
import { make } from '../../fixtures/objects.js'

test('a list removes what it lacks, but not what is newer than the list', () => {
  const store = new Store(() => {})
  const at = (name, resourceVersion) => make('v1', 'Service', { metadata: { name, resourceVersion } })
  store.put(at('deleted', '9'))
  store.put(at('just-created', '11'))
  store.replace(listKeyOf('Service', 'shop'), [], '10', () => true, false)
  expect(
    store
      .view()
      .list('Service', 'shop')
      .map(({ metadata }) => metadata.name),
  ).toEqual(['just-created'])
})

test("a Job's deleted pod is remembered as it was before it was killed", () => {
  const store = new Store(() => {})
  const job = make('batch/v1', 'Job')
  const at = (resourceVersion, phase, deletionTimestamp?) => {
    const ownerReferences = [{ apiVersion: 'batch/v1', kind: 'Job', uid: job.metadata.uid }]
    return make('v1', 'Pod', { metadata: { resourceVersion, ownerReferences, deletionTimestamp }, status: { phase } })
  }
  store.put(at('1', 'Pending'))
  store.put(at('2', 'Failed', 'now'))
  store.remove(at('3', 'Failed', 'now'))
  expect(store.view().departed(job)).toMatchObject([{ status: { phase: 'Pending' } }])
})
