import type { ServerResponse } from 'node:http'
import { expect, test } from '@jest/globals'
import { eventually } from '../../tools/cluster/process.ts'
import { type Handler, json } from './loopback.ts'
import { CONFIG_MAP, configMap, fail, inTurn, scripted, signal } from './scripted.ts'

const listing =
  (resourceVersion: string, ...items: object[]): Handler =>
  (_, response) =>
    json(response, 200, { kind: 'List', metadata: { resourceVersion }, items })
const line = (type: string, object: object) => `${JSON.stringify({ type, object })}\n`
const stream =
  (...lines: string[]): Handler =>
  (_, response) =>
    response.end(lines.join(''))
const quiet: Handler = (_, response) => response.write('\n')
const shown = ({ metadata }) => `${metadata.name}@${metadata.resourceVersion}`

async function watching(onList: Handler, onWatch: Handler, overrides = {}) {
  const { cluster, server } = await scripted((request, response) =>
    (request.query.watch ? onWatch : onList)(request, response),
  )
  const seen: string[] = []
  const stop = new AbortController()
  const watch = cluster.watch(
    CONFIG_MAP,
    { namespace: 'shop' },
    {
      onList: (items) => seen.push(`list ${items.map(shown)}`.trim()),
      onChange: (object, deleted) => seen.push(`${deleted ? 'gone' : 'change'} ${shown(object)}`),
      onRefused: ({ status }) => seen.push(`refused ${status.code}`),
      onFailed: (error) => seen.push(`failed: ${error}`),
      onStale: (error) => seen.push(error ? 'stale' : 'current'),
      ...overrides,
    },
    stop.signal,
  )
  const soon = (check: () => unknown) => eventually(check, { seconds: 10, everyMs: 10 })
  return {
    watch,
    server,
    stop,
    soon,
    sees: (...expected: string[]) => soon(() => expect(seen).toEqual(expected)),
    versions: () => server.requests.filter(({ query }) => query.watch).map(({ query }) => query.resourceVersion),
  }
}

test.concurrent('resumes from the last event or bookmark, after a close and after a reset', async () => {
  const bytes = Buffer.from(line('DELETED', configMap('é', '8')))
  const cut = bytes.indexOf('é') + 1
  const inPieces: Handler = (_, response) => {
    response.write(bytes.subarray(0, cut))
    setTimeout(() => response.write(bytes.subarray(cut)), 30)
  }
  const first = stream(line('ADDED', configMap('é', '6')), line('BOOKMARK', configMap('', '7')), '{"type":"ADD')
  const { sees, soon, versions, server } = await watching(listing('5'), inTurn(first, inPieces, quiet))
  await sees('list', 'change é@6', 'gone é@8')
  server.reset()
  await sees('list', 'change é@6', 'gone é@8', 'stale', 'current')
  await soon(() => expect(versions()).toEqual(['5', '7', '8']))
})

for (const [what, failure] of Object.entries({
  'a 410': fail(410),
  'a 410 in the stream': stream(line('ERROR', { code: 410 })),
  'a 504 in the stream': stream(line('ERROR', { code: 504 })),
  'a line that is not JSON': stream('<html>\n'),
})) {
  test.concurrent(`lists again after ${what}`, async () => {
    const { sees, soon, versions } = await watching(
      inTurn(listing('5'), listing('9', configMap('a', '9'))),
      inTurn(failure, quiet),
    )
    await sees('list', 'stale', 'list a@9', 'current')
    await soon(() => expect(versions()).toEqual(['5', '9']))
  })
}

test.concurrent('polls where it may list but not watch', async () => {
  const { sees, versions } = await watching(
    inTurn(listing('5'), listing('6', configMap('a', '6')), () => {}),
    fail(403),
  )
  await sees('list', 'list a@6')
  expect(versions()).toEqual(['5'])
})

test.concurrent('ends where it may not list, or is not accepted', async () => {
  await (await watching(fail(403), quiet)).sees('refused 403')
  const failed = expect.stringMatching(/^failed: .*does not accept/) as never
  await (await watching(fail(401), quiet)).sees('stale', failed)
})

for (const [handler, before] of [
  ['onList', []],
  ['onChange', ['list']],
] as const) {
  test.concurrent(`passes on what ${handler} throws`, async () => {
    const bug = () => {
      throw new Error('a bug')
    }
    const { sees } = await watching(listing('5'), stream(line('ADDED', configMap('a', '6'))), { [handler]: bug })
    await sees(...before, 'failed: Error: a bug')
  })
}

test.concurrent('a refresh neither undoes newer events nor is undone by older ones', async () => {
  const [lists, streams]: ServerResponse[][] = [[], []]
  const { watch, sees, soon, versions } = await watching(
    inTurn(listing('5'), (_, response) => lists.push(response)),
    (_, response) => streams.push(response),
  )
  await soon(() => streams.length === 1)
  const overtaken = watch.refresh(signal)
  streams[0].write(line('ADDED', configMap('a', '6')) + line('MODIFIED', configMap('a', '8')))
  await sees('list', 'change a@6', 'change a@8')
  await soon(() => lists.length === 1)
  listing('7', configMap('a', '6'), configMap('b', '7'))(undefined as never, lists[0])
  await overtaken

  const ahead = watch.refresh(signal)
  await soon(() => lists.length === 2 && streams.length === 2)
  listing('12', configMap('a', '12'))(undefined as never, lists[1])
  await ahead
  streams[1].write(line('MODIFIED', configMap('a', '10')))
  await soon(() => expect(versions()).toEqual(['5', '8', '12']))
  await sees('list', 'change a@6', 'change a@8', 'list a@8,b@7', 'list a@12')
})

test.concurrent('can be refreshed after its own signal has ended it', async () => {
  const { watch, sees, stop } = await watching(inTurn(listing('5'), listing('6', configMap('a', '6'))), quiet)
  await sees('list')
  stop.abort()
  await watch.refresh(signal)
  await sees('list', 'list a@6')
})

test.concurrent('more watches than a connection has streams do not starve a request', async () => {
  const { cluster, server, get } = await scripted(
    (request, response) => (request.query.watch ? quiet : listing('5'))(request, response),
    { server: { settings: { maxConcurrentStreams: 10 } } },
  )
  const ignore = () => {}
  const handlers = { onList: ignore, onChange: ignore, onRefused: ignore, onFailed: ignore, onStale: ignore }
  for (let index = 0; index < 30; index++) cluster.watch(CONFIG_MAP, { namespace: `n${index}` }, handlers, signal)
  await eventually(() => server.requests.filter(({ query }) => query.watch).length === 30, { seconds: 10, everyMs: 20 })
  expect(await get(AbortSignal.timeout(5000))).toBeDefined()
})
