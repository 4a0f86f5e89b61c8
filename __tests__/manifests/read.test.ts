import { expect, test } from '@jest/globals'
import { readManifests } from '../../src/manifests/read.js'
import { configMap, read, workspaceWith } from './workspace.js'

const FILES = {
  'k8s/app.yaml': configMap(),
  'k8s/blank.yaml': '\n',
  'k8s/comment.yaml': '# off\n',
  'list.yaml': 'apiVersion: v1\nkind: List\nitems: []\n',
}

test.each([
  [['k8s'], [{ name: 'k8s/blank.yaml', isNamed: false }]],
  [['k8s/*.yaml', 'k8s/app.yaml'], [{ name: 'k8s/blank.yaml', isNamed: false }]],
  [['k8s', './k8s/blank.yaml'], [{ name: './k8s/blank.yaml', isNamed: true }]],
  [['k8s/app.yaml', 'k8s/c*'], [{ name: 'k8s/c*', isNamed: true }]],
  [['k8s/app.yaml', 'list.yaml'], [{ name: 'list.yaml', isNamed: true }]],
])('of the entries %j, these are empty: %j', async (entries, expected) => {
  const empty: unknown[] = []
  const { signal } = new AbortController()
  await readManifests(entries, {
    workspace: workspaceWith(FILES),
    env: {},
    signal,
    onEmpty: (each) => empty.push(each),
  })
  expect(empty).toEqual(expected)
})

test('only a document with the comment of `helm template` is rendered by Helm', async () => {
  const manifests = await read(`---\n# Source: shop/charts/db/templates/a.yaml\n${configMap()}---\n${configMap('b')}`)
  expect(manifests.map(({ renderedByHelm }) => renderedByHelm)).toEqual([true, undefined])
})
