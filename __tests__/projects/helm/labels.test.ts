import { expect, test } from '@jest/globals'
import { deadlineOf, LOCK, noteLabels, noteOf, resultOf, revisionBefore } from '../../../src/projects/helm/labels.js'
import { dataOf, revisionOf } from '../../../src/projects/helm/storage.js'

const NOW = 2_000_000

function revision(number, status, { labels = {}, manifest = `m${number}`, description = '' } = {}) {
  const metadata = {
    name: 'r',
    creationTimestamp: new Date(1_000_000).toISOString(),
    labels: { ...labels, status, version: `${number}` },
  }
  const empty = revisionOf({ apiVersion: 'v1', kind: 'Secret', metadata })
  return revisionOf({ ...empty.stored, data: dataOf(empty, { info: { status, description }, manifest }) })
}

test.each([
  ['its own', '2.1500.ab', 1_500_000],
  ['one that Helm copied from an earlier revision', '1.1500.ab', undefined],
  ['one of a run that was over before the revision was made', '2.500.ab', undefined],
  ['nonsense', 'x', undefined],
])('a lock: %s', (_, lock, deadline) => {
  expect(deadlineOf(revision(2, 'pending-rollback', { labels: { [LOCK]: lock } }))).toBe(deadline)
})

test.each([
  ['succeeded', revision(2, 'deployed')],
  ['succeeded', revision(2, 'deployed', { labels: noteLabels(1, 'failed') })],
  ['failed', revision(2, 'superseded', { labels: noteLabels(2, 'failed') })],
  ['failed', revision(1, 'superseded', { description: 'Release "shop" failed: context canceled' })],
  ['progressing', revision(2, 'deployed', { labels: { [LOCK]: '2.2500.ab' } })],
  ['cancelled', revision(2, 'deployed', { labels: { [LOCK]: '2.1500.ab' } })],
])('the result is %s (%#)', (result, each) => expect(resultOf(each, NOW)).toBe(result))

test.each([
  ['a failure', [revision(3, 'failed'), revision(2, 'failed'), revision(1, 'deployed')], 1],
  [
    'a repeated deploy',
    [revision(3, 'deployed', { manifest: 'm2' }), revision(2, 'superseded'), revision(1, 'superseded')],
    1,
  ],
  [
    'a rollback',
    [revision(4, 'deployed', { description: 'Rollback to 2' }), ...[3, 2, 1].map((n) => revision(n, 'superseded'))],
    1,
  ],
  [
    'a failed rollback',
    [
      revision(3, 'failed', { labels: { [LOCK]: '3.1500.ab' } }),
      revision(2, 'deployed'),
      revision(1, 'superseded', { labels: { [LOCK]: '3.1500.ab' } }),
    ],
    1,
  ],
  ['an install', [revision(1, 'deployed')], undefined],
])('the way back after %s', (_, revisions, number) => expect(revisionBefore(revisions, NOW)?.number).toBe(number))

test('a note gives its origin back, and no run of another repository', () => {
  const origin = { commit: 'c0ffee', actor: 'dependabot[bot]', run: 'https://github.test/a/b/actions/runs/12' }
  const noted = revision(1, 'deployed', { labels: noteLabels(1, 'succeeded', origin) })
  expect(noteOf(noted, 'https://github.test/a/b/actions/runs/99/attempts/2')).toEqual({
    ...origin,
    result: 'succeeded',
  })
  expect(noteOf(noted, 'https://github.test/a/c/actions/runs/99').run).toBeUndefined()
})
