// List, then watch, for as long as the caller wants.
import { StringDecoder } from 'node:string_decoder'
import { parseJson } from '../model/json.js'
import { idOf, isNewer, type KubeObject, type ResourceType } from '../model/object.js'
import type { Status } from '../model/status.js'
import { onAbort, sleep } from './abort.js'
import { ApiError, isStatus, type Scope, type Watch, type WatchHandlers } from './api.js'
import { collectionPath, withQuery } from './paths.js'
import { list } from './reads.js'
import { WATCH_SECONDS } from './transport/attempt.js'
import type { Client } from './transport/client.js'
import { backOffMs } from './transport/throttle.js'

type Change = { type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK'; object: KubeObject }
type WatchEvent = Change | { type: 'ERROR'; object: Status }

const POLL_MS = 1000
/** A stream that lasted this long did not fail at once, so the next one needs no back-off. */
const STEADY_MS = 1000
/** Ends a stream so that it is opened again, from the latest version. */
const REOPEN = new Error('The watch is reopened.')
const NOT_JSON: WatchEvent = {
  type: 'ERROR',
  object: { code: 502, message: 'the watch sent something other than JSON' },
}

function lineReader(onLine: (line: string) => void): (chunk: Buffer) => void {
  const decoder = new StringDecoder()
  let rest = ''
  return (chunk) => {
    const lines = decoder.write(chunk).split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    for (const line of lines) if (line) onLine(line)
  }
}

/** A listing, brought up to date with the changes that the stream delivered while it was on its way. */
function withChanges(items: KubeObject[], changes: Change[]): KubeObject[] {
  if (!changes.length) return items
  const byId = new Map(items.map((item) => [idOf(item), item]))
  for (const { type, object } of changes) {
    if (type === 'DELETED') byId.delete(idOf(object))
    else byId.set(idOf(object), object)
  }
  return [...byId.values()]
}

export function watch(
  client: Client,
  type: ResourceType,
  scope: Scope,
  handlers: WatchHandlers,
  signal: AbortSignal,
): Watch {
  /** Where to resume; undefined when only a new listing will do. */
  let version: string | undefined
  let listedVersion: string | undefined
  let stream: AbortController | undefined
  let isStale = false
  /** For each listing under way, what the stream has delivered meanwhile. */
  const meanwhile = new Set<Change[]>()

  function setStale(error: Error | undefined): void {
    if (error || isStale) handlers.onStale(error)
    isStale = error !== undefined
  }

  async function relist(until: AbortSignal): Promise<void> {
    const changes: Change[] = []
    meanwhile.add(changes)
    const listing = list(client, type, scope, { signal: until, onRetry: setStale })
    const { items, resourceVersion } = await listing.finally(() => meanwhile.delete(changes))
    if (!isNewer(listedVersion, resourceVersion)) {
      // Whatever the old stream still holds is older than this.
      stream?.abort(REOPEN)
      const newer = changes.filter(({ object }) => isNewer(object.metadata.resourceVersion, resourceVersion))
      version = listedVersion = newer.at(-1)?.object.metadata.resourceVersion ?? resourceVersion
      handlers.onList(withChanges(items, newer), version)
    }
    setStale(undefined)
  }

  function deliver(event: WatchEvent): void {
    if (event.type === 'ERROR') throw new ApiError(event.object)
    version = event.object.metadata.resourceVersion
    if (event.type === 'BOOKMARK') return
    for (const changes of meanwhile) changes.push(event)
    handlers.onChange(event.object, event.type === 'DELETED')
  }

  async function follow(): Promise<void> {
    const own = (stream = new AbortController())
    const forget = onAbort(signal, () => own.abort(signal.reason))
    const { namespace, ...selectors } = scope
    const from = version
    const query = {
      ...selectors,
      watch: true,
      allowWatchBookmarks: true,
      resourceVersion: from,
      timeoutSeconds: WATCH_SECONDS,
    }
    // These run in a socket's callback, from where an exception would reach no one.
    const guarded = (act: () => void): void => {
      try {
        if (!own.signal.aborted) act()
      } catch (error) {
        own.abort(error)
      }
    }
    try {
      await client.call({
        path: withQuery(collectionPath(type, namespace), query),
        signal: own.signal,
        onOpen() {
          guarded(() => setStale(undefined))
          return lineReader((line) => guarded(() => deliver((parseJson(line) as WatchEvent | undefined) ?? NOT_JSON)))
        },
        onRetry(error) {
          setStale(error)
          if (version !== from) throw REOPEN
        },
      })
    } finally {
      forget()
    }
  }

  async function run(): Promise<void> {
    let polling = false
    let failures = 0
    while (!signal.aborted) {
      const listing: boolean = polling || version === undefined
      const began = performance.now()
      try {
        await (listing ? relist(signal) : follow())
        if (listing && !polling) continue
      } catch (error) {
        if (error === REOPEN) continue
        if (signal.aborted || !(error instanceof ApiError)) throw error
        const { code } = error.status
        const isRefusal = code < 500 && code !== 410 && code !== 429
        if (listing && isRefusal) return handlers.onRefused(error)
        polling ||= isStatus(error, 403, 405)
        if (!polling || listing) setStale(error)
        if (code !== 429) version = listedVersion = undefined
      }
      failures = performance.now() - began < STEADY_MS ? failures + 1 : 0
      if (polling || failures) await sleep(polling ? POLL_MS : backOffMs(failures), signal)
    }
  }

  run().catch((error: unknown) => {
    if (error !== signal.reason) handlers.onFailed(error)
  })
  return { refresh: relist }
}
