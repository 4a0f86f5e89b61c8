// A gateway that allows few HTTP/2 streams on a connection.
import http2 from 'node:http2'
import { expect, test } from '@jest/globals'
import { eventually } from '../../tools/cluster/process.ts'
import { type Handler, json } from './loopback.ts'
import { CONFIG_MAP, configMap, ok, scripted, signal } from './scripted.ts'

const { NGHTTP2_REFUSED_STREAM, NGHTTP2_ENHANCE_YOUR_CALM, NGHTTP2_CANCEL } = http2.constants
const WATCHES = 25

/** Resets each stream past the tenth of its connection. */
function limited(code: number, handle: Handler): Handler {
  const open = new Map<object, number>()
  return (request, response) => {
    const { stream } = response as unknown as http2.Http2ServerResponse
    const { session } = stream
    if ((open.get(session) ?? 0) >= 10) return stream.close(code)
    open.set(session, (open.get(session) ?? 0) + 1)
    stream.on('close', () => open.set(session, open.get(session) - 1))
    return handle(request, response)
  }
}

test.concurrent.each([
  ['announces its limit', { settings: { maxConcurrentStreams: 10 } }, undefined],
  ['refuses further streams', {}, NGHTTP2_REFUSED_STREAM],
  ['resets further streams', {}, NGHTTP2_ENHANCE_YOUR_CALM],
  ['cancels further streams', {}, NGHTTP2_CANCEL],
])('watches starve no request behind a gateway that %s', async (_, server, code) => {
  let watching = 0
  const api: Handler = (request, response) => {
    if (request.query.watch) {
      // The watch never ends or falls silent, so a request that waits behind it would wait for ever.
      const beat = setInterval(() => response.write('\n'), 1000).unref()
      watching++
      return response.on('close', () => (watching--, clearInterval(beat))).write('\n')
    }
    const list = { kind: 'List', metadata: { resourceVersion: '1' }, items: [] }
    setTimeout(() => (request.query.limit ? json(response, 200, list) : ok(request, response)), 20)
  }
  const { cluster, get } = await scripted(code ? limited(code, api) : api, { server })
  const errors = []
  const fail = (error) => errors.push(error)
  const handlers = { onList() {}, onChange() {}, onStale() {}, onRefused: fail, onFailed: fail }
  const both = () => [get(), cluster.apply(CONFIG_MAP, configMap(), { signal })]
  const burst = () => Promise.all(Array.from({ length: 30 }, both).flat())

  for (let i = 0; i < WATCHES; i++) cluster.watch(CONFIG_MAP, { namespace: `n${i}` }, handlers, signal)
  await burst()
  await eventually(() => watching === WATCHES, { seconds: 60, everyMs: 10 })
  await burst()
  expect([errors, watching, cluster.lastError()]).toEqual([[], WATCHES, undefined])
})
