import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { causesOf, configMap, namesOf, read, readIn, workspaceWith } from './workspace.js'

const files = {
  'base/kustomization.yaml': `namePrefix: shop-
resources: [web.yaml]
configMapGenerator:
  - name: settings
    literals: [MODE=good]
`,
  'base/web.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      containers:
        - name: app
          image: web:1
          command: [serve]
          workingDir: /srv
          resources:
            limits:
              memory: 1Gi
        - name: proxy
          image: proxy:1
`,
  'debug/kustomization.yaml': `apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        paused: true
`,
  'prod/kustomization.yaml': `namespace: prod
nameSuffix: -eu
resources: [../base]
components: [../debug]
images:
  - name: web
    newTag: "2"
replicas:
  - name: web
    count: 3
patches:
  - path: memory.yaml
  - target: {kind: Deployment, name: shop-.*}
    patch: |-
      - op: replace
        path: /spec/template/spec/containers/1/workingDir
        value: /app
`,
  'prod/memory.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      containers:
        - name: agent
          image: agent:1
        - name: app
          resources:
            limits:
              memory: 24Mi
`,
}
const inContainer = (step, ...rest) => ['spec', 'template', 'spec', 'containers', step, ...rest]
const simple = { 'k/kustomization.yml': 'namePrefix: x-\nresources: [a.yaml]', 'k/a.yaml': configMap() }

describe('an overlay', () => {
  let workspace, manifests
  beforeAll(async () => {
    workspace = workspaceWith(files)
    manifests = await readIn(workspace, ['prod'])
  })

  test('is built', () => {
    expect(manifests.map(({ object }) => object.metadata)).toEqual([
      { name: expect.stringMatching(/^shop-settings-eu-\w{10}$/), namespace: 'prod' },
      { name: 'shop-web-eu', namespace: 'prod' },
    ])
  })

  test.each([
    [0, ['data', 'MODE'], 'base/kustomization.yaml:4'],
    [1, [], 'base/web.yaml:2'],
    [1, ['metadata', 'name'], 'base/web.yaml:4'],
    [1, inContainer({ name: 'app' }), 'base/web.yaml:9'],
    [1, inContainer({ name: 'app' }, 'readinessProbe'), 'base/web.yaml:9'],
    [1, inContainer(1, 'command'), 'base/web.yaml:11'],
    [1, inContainer({ name: 'proxy' }, 'image'), 'base/web.yaml:17'],
    [1, inContainer({ name: 'app' }, 'resources', 'limits', 'memory'), 'prod/memory.yaml:14'],
    [1, inContainer({ name: 'agent' }, 'image'), 'prod/memory.yaml:10'],
    [1, inContainer({ name: 'app' }, 'image'), 'prod/kustomization.yaml:7'],
    [1, inContainer({ name: 'app' }, 'workingDir'), 'prod/kustomization.yaml:17'],
    [1, ['spec', 'replicas'], 'prod/kustomization.yaml:10'],
    [1, ['spec', 'paused'], 'debug/kustomization.yaml:9'],
  ])('object %i has %j from %s', (index, field, place) => {
    const { file, line } = manifests[index].locate(field)
    expect(`${file}:${line}`).toBe(place)
  })

  test('leaves the workspace as it was', () => {
    const found = fs.readdirSync(workspace, { recursive: true }).filter((name) => name.includes('.'))
    expect(found.sort()).toEqual(Object.keys(files).sort())
  })
})

test.each([['k'], ['k/kustomization.yml'], ['*/kustomization.*'], ['*'], ['k', 'k/kustomization.yml']])(
  'builds %s once',
  async (...entries) => expect(await namesOf(simple, entries)).toEqual(['x-a']),
)

test('an object of unknown origin points to the kustomization', async () => {
  const patch =
    'patches:\n- target: {name: a}\n  patch: \'[{"op": "replace", "path": "/metadata/name", "value": "b"}]\''
  const [{ locate }] = await read({ ...simple, 'k/kustomization.yml': `resources: [a.yaml]\n${patch}` }, ['k'])
  expect(locate([])).toEqual({ file: 'k/kustomization.yml', line: 1 })
})

test('an error in a built object points to its source', async () => {
  const old = '# old\napiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: a}'
  expect(await causesOf({ ...simple, 'k/a.yaml': old }, ['k'])).toMatchObject([
    { code: 'removed-api', location: { file: 'k/a.yaml', line: 2 } },
  ])
})

test('kubectl builds it where there is no kustomize', async () => {
  const kubectl = execFileSync('which', ['kubectl'], { encoding: 'utf8' }).trim()
  const workspace = workspaceWith({ ...simple, 'bin/kubectl': { link: kubectl } })
  const [{ object }] = await readIn(workspace, ['k'], { env: { PATH: path.join(workspace, 'bin') } })
  expect(object.metadata.name).toBe('x-a')
})

test('says so where there is neither', async () => {
  const [cause] = await causesOf(simple, ['k'], { env: { PATH: workspaceWith({}) } })
  expect(cause.title).toMatch(/needs `kustomize` or `kubectl`/)
})

test('a cancel ends the build', async () => {
  await expect(read(simple, ['k'], { signal: AbortSignal.abort('stop') })).rejects.toBe('stop')
})

const secret = '{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {A: hunter2}}'

test.each([
  ['resources: [gone.yaml]', /gone\.yaml/],
  ['secretGenerator: [{name: s, literals: [A=hunter2, hunter2]}]', /literal/],
  ['secretGenerator: [{name: s, literals: [A=hunter2, A=hunter2]}]', /repeats the key/],
  [`patches: [{patch: '${secret}'}]`, /no resource matches|no matches/],
  ["patches: [{patch: 'A: hunter2'}]", /PatchTransformer/],
  ['resources: [nameless.yaml]', /missing metadata.name/],
])('a failed build says why, and quotes no value: %s', async (kustomization, why) => {
  const broken = { 'k/kustomization.yaml': kustomization, 'k/nameless.yaml': secret.replace('name: s', '') }
  const causes = await causesOf(broken, ['k'])
  expect(causes).toMatchObject([{ detail: expect.stringMatching(why), location: { file: 'k/kustomization.yaml' } }])
  expect(JSON.stringify(causes)).not.toContain('hunter2')
})
