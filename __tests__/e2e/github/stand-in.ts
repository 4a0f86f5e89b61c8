// A stand-in for GitHub's API on the loopback address. It refuses what GitHub's own description does not allow.
import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { describedApi } from './openapi.js'

export const TOKEN = 'ghs_standInToken'
export const BOT = { login: 'github-actions[bot]', type: 'Bot' }

const refuse = (status, message) => ({ status, body: { message } })

/** Limits that the description gives only in prose, or that GitHub is known to enforce. */
function faultOf({ description = '', body = '', environment_url: url }) {
  if (description.length > 140) return 'description is too long'
  if (/[\u{10000}-\u{10FFFF}]/u.test(description)) return "description doesn't accept 4-byte Unicode"
  if (body.length > 65_536) return 'body is too long'
  if (url !== undefined && !/^https?:/.test(url)) return 'environment_url must use http(s) scheme'
  return undefined
}

function pageOf(items, url) {
  const [size, page] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)]
  const next = new URL(url)
  next.searchParams.set('page', String(page + 1))
  const headers = items.length > page * size ? { link: `<${next}>; rel="next"` } : {}
  return { status: 200, headers, body: items.slice((page - 1) * size, page * size) }
}

function operationsOn(github) {
  let lastId = 1000
  const add = (list, item) => {
    list.push({ id: ++lastId, ...item })
    return { status: 201, body: list.at(-1) }
  }
  const byId = (list, id) => list.find((item) => item.id === Number(id))
  const matches = (item, query) => ['sha', 'environment'].every((key) => (query[key] ?? item[key]) === item[key])
  return {
    'repos/create-commit-status': ({ path, body }) => add(github.statuses, { sha: path.sha, ...body }),
    'repos/list-commit-statuses-for-ref': ({ path, url }) =>
      pageOf(github.statuses.filter(({ sha }) => sha === path.ref).reverse(), url),
    'repos/create-deployment': ({ body }) => {
      if (body.auto_merge !== false) return refuse(202, 'Auto-merged main into the ref on deployment.')
      if (body.required_contexts?.length !== 0) return refuse(409, 'Conflict: Commit status checks failed.')
      return add(github.deployments, { ...body, sha: body.ref, statuses: [] })
    },
    'repos/list-deployments': ({ query, url }) =>
      pageOf(github.deployments.filter((deployment) => matches(deployment, query)).reverse(), url),
    'repos/create-deployment-status': ({ path, body }) =>
      add(byId(github.deployments, path.deployment_id).statuses, body),
    'repos/list-deployment-statuses': ({ path, url }) =>
      pageOf(byId(github.deployments, path.deployment_id).statuses.toReversed(), url),
    'pulls/get': () => ({ status: 200, body: github.pull }),
    'issues/list-comments': ({ path, url }) =>
      pageOf(
        github.comments.filter(({ issue }) => issue === Number(path.issue_number)),
        url,
      ),
    'issues/create-comment': ({ path, body }) =>
      add(github.comments, { issue: Number(path.issue_number), user: github.user, ...body }),
    'issues/update-comment': ({ path, body }) => ({
      status: 200,
      body: Object.assign(byId(github.comments, path.comment_id), body),
    }),
    'issues/delete-comment': ({ path }) => {
      github.comments = github.comments.filter(({ id }) => id !== Number(path.comment_id))
      return { status: 204 }
    },
    'users/get-authenticated': () =>
      github.user === BOT ? refuse(403, 'Resource not accessible by integration') : { status: 200, body: github.user },
  }
}

/**
 * Calls `use` with a fresh stand-in, and fails if a request broke GitHub's rules.
 * `github.intercept(operation, perform)` may answer in its place, or never.
 */
export async function withGitHub(use, { enterprise = false } = {}) {
  const check = describedApi(enterprise ? 'ghes-3.18' : 'api.github.com')
  const prefix = enterprise ? '/api/v3' : ''
  const violations = []
  const github = {
    statuses: [],
    deployments: [],
    comments: [],
    pull: {},
    requests: [],
    user: BOT,
    intercept: (_operation, perform) => perform(),
    env: {},
  }
  const operations = operationsOn(github)

  async function answer(request) {
    const url = new URL(request.url, `http://${request.headers.host}`)
    const sent = await text(request)
    const body = sent ? JSON.parse(sent) : undefined
    const query = Object.fromEntries(url.searchParams)
    if (!url.pathname.startsWith(prefix)) throw new Error(`not under ${prefix}`)
    const { operation, path } = check(request.method, url.pathname.slice(prefix.length), query, body)
    const fault = faultOf(body ?? {})
    if (fault) throw new Error(fault)
    github.requests.push(operation)
    if (request.headers.authorization !== `token ${TOKEN}`) return refuse(401, 'Bad credentials')
    if (path.owner && `${path.owner}/${path.repo}` !== 'example/shop') return refuse(404, 'Not Found')
    return github.intercept(operation, () => operations[operation]({ path, query, body, url }))
  }

  const server = http.createServer(async (request, response) => {
    const { status, headers, body } = await answer(request).catch((error) => {
      violations.push(`${request.method} ${request.url}: ${error.message}`)
      return refuse(422, error.message)
    })
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  github.env = {
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}${prefix}`,
    GITHUB_SERVER_URL: enterprise ? 'https://git.example.com' : 'https://github.com',
  }
  try {
    await use(github)
  } finally {
    server.close()
    server.closeAllConnections()
  }
  if (violations.length) throw new Error(violations.join('\n'))
}

export const statesOf = (statuses) => statuses.map(({ state }) => state)
export const NEVER = new Promise(() => undefined)
export const OUTAGE = refuse(503, 'Service unavailable')
export const FORBIDDEN = refuse(403, 'Resource not accessible by integration')
