import { expect, test } from '@jest/globals'
import { read } from './workspace.js'

const text = `# 1
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - &app
      name: app
      image: web:1
      args: [
        a,
        b
      ]
    - <<: *app
      name: twin
      tty: true
      tty: false
---
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
`
const container = (name, ...rest) => ['spec', 'containers', { name }, ...rest]

test.each([
  [0, [], 4],
  [0, ['metadata', 'name'], 5],
  [0, container('app'), 9],
  [0, container('app', 'image'), 10],
  [0, ['spec', 'containers', 0, 'args', 1], 13],
  [0, container('app', 'resources', 'limits'), 9],
  [0, container('nobody', 'image'), 7],
  [0, container('twin', 'name'), 16],
  [0, container('twin', 'args', 0), 12],
  [0, container('twin', 'tty'), 18],
  [1, [], 24],
  [1, ['metadata', 'name'], 26],
])('object %i has %j on line %i', async (index, path, line) => {
  for (const ending of ['\n', '\r\n']) {
    const manifests = await read({ 'k8s/app.yaml': text.replaceAll('\n', ending) })
    expect(manifests[index].locate(path)).toEqual({ file: 'k8s/app.yaml', line })
  }
})

test('editing the object moves no line', async () => {
  const [{ object, locate }] = await read(text)
  object.spec.containers.reverse()
  expect(locate(container('app', 'name')).line).toBe(9)
})

test('concatenated JSON has lines', async () => {
  const json = JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } }, null, 2)
  const [, second] = await read({ 'a.json': `${json}\n${json}` })
  expect(second.locate(['metadata', 'name']).line).toBe(12)
})
