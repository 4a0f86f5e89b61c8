// Where a chart and its values come from, and what is said when they are wrong.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect } from '@jest/globals'
import { HELM_VERSIONS, hook, WEB, withHelm } from './chart/world.ts'
import { codes, configMap, crd, object, scenario, secret, toYaml, unawaited, withChange } from './harness/index.js'

const SETTINGS = `apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  values: {{ toJson .Values | quote }}
`

async function serveRepository(folder: string, login: string) {
  const server = http.createServer(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa(login)}`) response.writeHead(401).end()
    else if (fs.existsSync(folder + url)) response.end(fs.readFileSync(folder + url))
    else response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, [Symbol.dispose]: () => void server.close() }
}

for (const version of HELM_VERSIONS) {
  scenario(`Helm ${version}: fetches a chart with a login, and gives it values in order`, async (world) => {
    const { helm, writeChart, run } = withHelm(world, version)
    writeChart({ 'settings.yaml': SETTINGS })
    await helm('package', 'shop', '-d', 'repo')
    await helm('repo', 'index', 'repo')
    using repository = await serveRepository(`${world.workspace}/repo`, 'ci:lark-7741')
    world.write({ 'later.yaml': 'tag: ${TAG}\nlist: [{a: 1, b: 2}]\nreplaced: [a, b, c]\n' })
    const inputs = {
      chart: 'shop',
      'chart-repo': `http://ci:lark-7741@${repository.host}`,
      values: 'prod.yaml\nlater.yaml',
      variables: 'TAG=010\nPIN=1234',
      set: 'replicas=x\nreplicas=3\nlist[0].b=a,b\\c\non=true\npin=${PIN}\nreplaced={x,2}',
    }
    const step = await run({ ...inputs, 'chart-version': '^1' })
    expect(step.code).toBe(0)
    expect(JSON.parse((await world.get('configmap/settings')).data.values)).toEqual({
      replicas: 3,
      tag: '010',
      list: [{ a: 1, b: 'a,b\\c' }],
      on: true,
      pin: '1234',
      replaced: ['x', 2],
    })
    const missing = await run({ ...inputs, 'chart-version': '2.0.0' })
    expect(codes(missing)).toEqual(['invalid-chart'])
    expect(step.published + missing.published).not.toContain('lark-7741')
  })

  scenario(
    `Helm ${version}: installs what needs its own \`crds/\` into a new namespace, with a dependency`,
    async (world) => {
      const { writeChart, run } = withHelm(world, version)
      const [group, namespace] = [`${world.namespace}.example.test`, `${world.namespace}-new`]
      writeChart({ 'widget.yaml': [unawaited(object(`${group}/v1`, 'Widget', 'one'))] })
      world.write({
        'shop/crds/widget.yaml': `# A comment\n---\n${toYaml([crd(group, 'Widget')])}`,
        'shop/Chart.yaml':
          'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{name: lib, version: 1.0.0, repository: "file://../lib"}]',
        'lib/Chart.yaml': 'apiVersion: v2\nname: lib\nversion: 1.0.0\n',
        'lib/templates/lib.yaml': [configMap('lib', {})],
      })
      const inputs = { chart: 'shop', namespace }
      expect(withChange(await run({ ...inputs, command: 'plan' }), 'created')).toEqual([
        'lib',
        'one',
        namespace,
        `widgets.${group}`,
      ])
      expect((await run(inputs)).code).toBe(0)
      expect(withChange(await run({ ...inputs, command: 'delete' }), 'deleted')).toEqual(['lib', 'one', namespace])
    },
  )

  scenario(`Helm ${version}: says what is wrong with a chart, and where`, async (world) => {
    const { deploy, run } = withHelm(world, version)
    const broken = await deploy({ 'bad.yaml': 'kind: ConfigMap\nname: {{ .Values.no.such }}\n' })
    expect(broken.report.causes).toMatchObject([
      { code: 'invalid-chart', location: { file: 'shop/templates/bad.yaml', line: 2 } },
    ])
    const nameless = hook({ ...configMap('', {}), metadata: { generateName: 'seed-' } }, 'pre-install')
    const flawedTest = hook({ ...configMap('', {}), metadata: { name: 'test', labels: { v: 1 } } }, 'test')
    const hooks = await deploy({ 'hooks.yaml': [nameless, flawedTest] })
    expect(hooks.errors.map(({ text }) => text?.trim())).toEqual(['generateName: seed-'])
    const values = await deploy(WEB, 'v1\n\tbad')
    expect(values.report.causes).toMatchObject([{ code: 'invalid-chart', location: { file: 'prod.yaml' } }])
    world.write({
      'shop/Chart.yaml':
        'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{name: lib, version: 1.0.0, repository: "file://../none"}]',
    })
    expect((await run({ chart: 'shop' })).report.causes[0].title).toMatch(/dependencies cannot be fetched/)
  })
}

scenario('says that Helm or the chart is missing', async (world) => {
  const { deploy, run } = withHelm(world)
  const without = await deploy(WEB, 'v1', {}, { env: { PATH: world.workspace } })
  expect(without.report.causes[0].title).toMatch(/needs `helm`/)
  expect((await run({ chart: 'charts/nope' })).report.causes[0].title).toMatch(/`charts\/nope` is no file or folder/)
})

scenario('shows no value from `env`, old or new, and plans without one', async (world) => {
  const { deploy, run } = withHelm(world)
  world.write({ 'shop/values.schema.json': JSON.stringify({ properties: { tag: { minLength: 9 } } }) })
  const templates = { 'all.yaml': toYaml([configMap('settings', { URL: 'db://TAG' }), secret('db', { KEY: 'TAG' })]) }
  const play = (KEY: string, command: string) =>
    deploy(templates, '${KEY}', { variables: 'KEY', command }, { env: { KEY } })
  await play('lark-7741', 'deploy')
  const [planned, rotated] = [await play('', 'plan'), await play('wren-5529', 'deploy')]
  expect([planned.code, rotated.code]).toEqual([0, 0])
  expect(planned.published).toContain('(unknown)')
  expect((await play('short', 'plan')).errors.map(({ text }) => text)).toEqual(['tag: ${KEY}'])

  // No variable tells these runs what was secret.
  const plain = { 'all.yaml': [configMap('settings', { URL: 'db://TAG' })] }
  await deploy(plain, '${KEY}', { variables: 'KEY' }, { env: { KEY: 'wren-5529' } })
  const dropped = await deploy(plain, 'in-the-open')
  expect([dropped.published.includes('db://in-the-open'), (await run({ command: 'rollback' })).code]).toEqual([true, 0])
  const again = await deploy(plain, 'in-the-open', { command: 'plan' })
  expect([planned, rotated, dropped, again].map(({ published }) => published).join()).not.toMatch(/lark-7741|wren-5529/)
})
