import fs from 'node:fs'
import os from 'node:os'
import { afterAll, expect, test } from '@jest/globals'
import { locatorOf, refusedBySchema } from '../../../src/rollout/chart/locate.js'

const workspace = fs.mkdtempSync(`${os.tmpdir()}/chart-`)
afterAll(() => fs.rmSync(workspace, { recursive: true }))
fs.mkdirSync(`${workspace}/shop/templates`, { recursive: true })
fs.writeFileSync(`${workspace}/shop/values.yaml`, 'existingSecret: db-login\n')
fs.writeFileSync(`${workspace}/shop/templates/web.yaml`, 'kind: Pod\nspec:\n  {{- if .Values.x }}\n  priority: 2\n')

const app = {
  image: 'ghcr.io/shop/web:v2',
  resources: { limits: { memory: '1Mi' } },
  secret: 'db-login',
  probe: { httpGet: { port: 81 } },
}
const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { priority: 2, replicas: 2, app } }
const values = [
  { file: 'base.yaml', line: 1, text: 'image:\n  repository: ghcr.io/shop/web\n  tag: v1\nreplicaCount: 2\n' },
  { file: 'prod.yaml', line: 1, text: 'image:\n  tag: v2\nresources:\n  limits: {memory: 1Mi}\nhealthPort: 81\n' },
]

test.each([
  ['the tag that wins', ['app', 'image'], undefined, 'prod.yaml:2'],
  ['the part that changed', ['app', 'image'], { image: { repository: 'old', tag: 'v2' } }, 'base.yaml:2'],
  ['a short value by its name', ['replicas'], undefined, 'base.yaml:4'],
  ['a whole mapping', ['app', 'resources'], undefined, 'prod.yaml:3'],
  ['a part of a mapping', ['app', 'probe'], undefined, 'prod.yaml:5'],
  ["the chart's default", ['app', 'secret'], undefined, 'shop/values.yaml:1'],
  ['the template, for a value that is equal by chance', ['priority'], undefined, 'shop/templates/web.yaml:4'],
])('finds %s', (_, field, previous, expected) => {
  const locate = locatorOf({ workspace, chart: `${workspace}/shop`, values, set: [], previous })
  const { file, line } = locate('shop/templates/web.yaml', pod, ['spec', ...field]) ?? {}
  expect(`${file}:${line}`).toBe(expected)
})

test.each([
  ["- at '/image/tag': minLength: got 2, want 12", 2],
  ['- image.tag: String length must be greater than or equal to 12', 2],
  ["- at '': additional properties 'healthPort' not allowed", 5],
  ['- (root): Additional property healthPort is not allowed', 5],
  ["- at '': missing property 'host'", undefined],
])('finds the value of which a schema says %s', (complaint, line) => {
  const message = `values don't meet the specifications of the schema(s) in the following chart(s):\nshop:\n${complaint}`
  const refused = refusedBySchema(message, { workspace, chart: `${workspace}/shop`, values, set: [] })
  expect(refused.map((given) => given?.locate()?.line)).toEqual([line])
})
