import { describe, expect, test } from '@jest/globals'
import { type Handler, json } from './loopback.ts'
import { CONFIG_MAP, configMap, fail, inTurn, ok, scripted, signal, target } from './scripted.ts'

const lose: Handler = (_, response) => response.destroy()

describe('a write', () => {
  for (const [what, script, methods] of [
    ['arrived is not sent again', [lose, ok], 'POST GET'],
    ['arrived behind a 504 is not sent again', [fail(504), ok], 'POST GET'],
    ['did not arrive is sent again', [lose, fail(404), ok], 'POST GET POST'],
    ['arrived late does not conflict with itself', [lose, fail(404), fail(409), ok], 'POST GET POST GET'],
    ['may have arrived, but cannot be read, is sent again', [fail(504), fail(403), ok], 'POST GET POST'],
    ['was throttled is sent again unasked', [fail(429), ok], 'POST POST'],
  ] as const) {
    test.concurrent(`that ${what}`, async () => {
      const { cluster, server } = await scripted(inTurn(...script))
      expect((await cluster.create(CONFIG_MAP, configMap(), { signal, landed: () => true })).object).toEqual(
        configMap(),
      )
      expect(server.requests.map(({ method }) => method).join(' ')).toBe(methods)
    })
  }

  test.concurrent('is strict, with its name and the line breaks of YAML escaped', async () => {
    const { cluster, server } = await scripted(ok)
    await cluster.apply(CONFIG_MAP, { ...configMap('My:Role ?#'), spec: '\x85\u2028' }, { signal, dryRun: true })
    expect(server.requests[0]).toMatchObject({
      path: '/api/v1/namespaces/shop/configmaps/My%3ARole%20%3F%23',
      query: { fieldManager: 'rollout-gate', fieldValidation: 'Strict', force: 'true', dryRun: 'All' },
      body: expect.stringContaining('\\u0085\\u2028'),
    })
  })

  test.concurrent('never goes to another path than its object', async () => {
    const { cluster, server } = await scripted(ok)
    for (const name of ['', '..', 'a/status', 'a%2Fb']) {
      await expect(cluster.remove(CONFIG_MAP, { ...target, name, uid: 'u' }, { signal })).rejects.toMatchObject({
        status: { code: 422 },
      })
      expect(await cluster.get(CONFIG_MAP, { ...target, name }, signal)).toBeUndefined()
    }
    expect(server.requests).toEqual([])
  })

  test.concurrent('that deletes names the UID, and is done once that UID is gone', async () => {
    const replaced = fail(409, 'the UID in the precondition (u) does not match the UID in record (v)')
    const { cluster, server } = await scripted(inTurn(lose, fail(404), replaced, fail(409, 'something else')))
    const remove = () => cluster.remove(CONFIG_MAP, { ...target, uid: 'u' }, { signal })
    await remove()
    await remove()
    await expect(remove()).rejects.toThrow('something else')
    expect(JSON.parse(server.requests[1].body)).toMatchObject({
      preconditions: { uid: 'u' },
      propagationPolicy: 'Background',
    })
  })
})

describe('a list', () => {
  const page =
    (names: string[], next?: string): Handler =>
    (_, response) =>
      json(response, 200, {
        kind: 'List',
        metadata: { continue: next },
        items: names.map((name) => ({ metadata: { name } })),
      })

  for (const [what, script] of [
    ['joins its pages', [page(['a'], 'more'), page(['b'])]],
    ['starts again if its snapshot expires', [page(['stale'], 'more'), fail(410), page(['a', 'b'])]],
  ] as const) {
    test.concurrent(what, async () => {
      const { cluster, server } = await scripted(inTurn(...script))
      const items = await cluster.list(CONFIG_MAP, { namespace: 'shop', labelSelector: 'a in (b)' }, signal)
      expect(items).toEqual(['a', 'b'].map((name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } })))
      expect(server.requests[1].query).toMatchObject({ continue: 'more', labelSelector: 'a in (b)' })
    })
  }
})

describe('a log', () => {
  const line = `${'x'.repeat(199_999)}\n`
  for (const [what, sent, kept] of [
    ['keeps a last line without a break', 'a\nb', 'a\nb'],
    ['keeps its end, in whole lines', `${line.repeat(5)}end\n`, `${line.repeat(2)}end\n`],
    ['drops a line that the server cut', line.repeat(50).slice(0, 4 << 20), line.repeat(2)],
  ]) {
    test.concurrent(what, async () => {
      const { cluster } = await scripted((_, response) => response.end(sent))
      expect((await cluster.log(target, 'app', true, signal)) === kept).toBe(true)
    })
  }

  test('of very long lines is asked for again with fewer, so that its end is not lost', async () => {
    const { cluster } = await scripted(({ query }, response) =>
      response.end(query.tailLines === '200' ? 'the end' : line.repeat(50).slice(0, 4 << 20)),
    )
    expect(await cluster.log(target, 'app', true, signal)).toBe('the end')
  })
})
