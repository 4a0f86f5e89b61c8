import { expect } from '@jest/globals'
import { githubScenario, HEAD_SHA, healthy, pullRequest, rejected } from './github/scenario.js'
import { BOT } from './github/stand-in.js'
import { configMap, cronJob, secret, web } from './harness/index.js'

const comment = true
const person = { login: 'someone', type: 'User' }

githubScenario('a comment is updated in place, past the first page', async ({ deploy, github }) => {
  for (let id = 1; id <= 230; id++) github.comments.push({ id, issue: 7, user: person, body: 'Looks good.' })
  await deploy(rejected, { comment }, pullRequest())
  expect(github.comments.at(-1).body).toContain('replicaz')
  await deploy(healthy, { comment }, pullRequest())
  expect(github.comments).toHaveLength(231)
  expect(github.comments.at(-1).body).toContain(HEAD_SHA)
  expect(github.comments.at(-1).body).not.toContain('replicaz')
})

githubScenario('a comment holds values only under diff, and never those of a Secret', async ({ deploy, github }) => {
  const release = (value) => [configMap('settings', { mode: `mode${value}` }), secret('db', { key: `secret${value}` })]
  await deploy(release('One'))
  await deploy(release('Two'), { comment, command: 'plan' }, pullRequest())
  expect(github.comments[0].body).toContain('settings')
  expect(github.comments[0].body).not.toMatch(/modeOne|modeTwo/)
  await deploy(release('Two'), { comment: 'diff', command: 'plan' }, pullRequest())
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('modeTwo') }])
  for (const value of ['secretOne', 'secretTwo']) {
    expect(github.comments[0].body).not.toMatch(new RegExp(`${value}|${btoa(value)}`))
  }
})

githubScenario('a comment holds the predictions, red or doubtful, with their lines', async ({ deploy, github }) => {
  const usesDb = web({ container: { envFrom: [{ secretRef: { name: 'dbs' } }] } })
  const manifests = [
    secret('db', {}),
    usesDb,
    cronJob({ name: 'backup', tag: '<TAG>' }),
    configMap('settings', { A: '${LEFT}' }),
  ]
  const { errors } = await deploy(manifests, { comment, command: 'plan' }, pullRequest())
  const [{ body }] = github.comments
  expect(errors).toHaveLength(2)
  for (const { line } of errors) expect(body).toContain(`k8s/app.yaml:${line}`)
  for (const text of [/Secret.*dbs/, /Did you mean `db`/, /image name/, /LEFT/]) expect(body).toMatch(text)
})

githubScenario('matrix jobs get a comment for each target', async ({ action, write, github, cluster }) => {
  write({ 'a.yaml': [configMap('a', {})], 'b.yaml': [configMap('b', {})] })
  // The far kubeconfig differs only by its server, as those of two clusters may.
  const legs = [
    { manifests: 'a.yaml' },
    { manifests: 'b.yaml' },
    { manifests: 'a.yaml', kubeconfig: cluster.kubeconfig('far') },
  ]
  const runMatrix = () => Promise.all(legs.map((leg) => action({ ...leg, comment, command: 'plan' }, pullRequest())))
  await runMatrix()
  await runMatrix()
  expect(github.comments).toHaveLength(3)
  expect(github.requests.filter((operation) => operation === 'issues/update-comment')).toHaveLength(3)
})

githubScenario('two jobs that create the same comment at once leave one', async ({ deploy, github }) => {
  github.intercept = (operation, perform) => {
    if (operation === 'issues/create-comment') perform()
    return perform()
  }
  await deploy(healthy, { comment }, pullRequest())
  expect(github.comments).toMatchObject([{ id: 1001 }])
})

githubScenario('a run that never reaches its cluster, and a delete, reuse the comment', async (world) => {
  const { deploy, action, github } = world
  const inputs = { comment, release: 'shop' }
  await deploy(healthy, inputs, pullRequest())
  await deploy(healthy, { ...inputs, kubeconfig: '' }, pullRequest())
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('empty') }])
  await action({ ...inputs, command: 'delete' }, pullRequest())
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/deleted/i) }])
})

githubScenario(
  "a person's copy of the comment is left alone, unless the token is theirs",
  async ({ deploy, github }) => {
    await deploy(healthy, { comment }, pullRequest())
    github.comments[0].user = person
    await deploy(healthy, { comment }, pullRequest())
    expect(github.comments).toMatchObject([{ user: person }, { user: BOT }])

    github.comments.pop()
    github.user = person
    await deploy(rejected, { comment }, pullRequest())
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('replicaz') }])
  },
)
