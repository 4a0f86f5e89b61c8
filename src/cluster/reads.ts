import type { KubeObject, ResourceType } from '../model/object.js'
import { ApiError, isStatus, type ObjectName, type Scope } from './api.js'
import { collectionPath, objectPath, withQuery } from './paths.js'
import type { Call, Client } from './transport/client.js'

export interface Listing {
  items: KubeObject[]
  resourceVersion: string
}

interface Page {
  items: KubeObject[] | null
  metadata: { resourceVersion?: string; continue?: string }
}

interface Table {
  columnDefinitions?: { format: string }[]
  rows?: { cells: unknown[] }[] | null
  /** From an aggregated API that makes no tables. */
  items?: KubeObject[]
}

const PAGE_SIZE = 1000
const MAX_NAMES = 5000
const POD: ResourceType = { apiVersion: 'v1', kind: 'Pod', plural: 'pods', namespaced: true, hasStatus: true }
const LOG_LINES = 200
const LOG_BYTES = 256 << 10
/** The server's byte limit cuts off the end, which is the part we want, so we ask for more than we keep. */
const LOG_DOWNLOAD_BYTES = 4 << 20
/** The server would wait half a minute for a kubelet that is gone. */
const LOG_MS = 8000
const NEWLINE = 10

export async function get(
  client: Client,
  type: ResourceType,
  target: ObjectName,
  signal: AbortSignal,
): Promise<KubeObject | undefined> {
  try {
    return (await client.call<KubeObject>({ path: objectPath(type, target), signal })).value
  } catch (error) {
    // 422 is a name that no object can have.
    if (isStatus(error, 404, 422)) return undefined
    throw error
  }
}

/** A consistent read: it names no resource version, so it holds every write made before it. */
export async function list(
  client: Client,
  type: ResourceType,
  { namespace, ...selectors }: Scope,
  options: Pick<Call, 'signal' | 'onRetry'>,
  limit: number = PAGE_SIZE,
): Promise<Listing> {
  const items: KubeObject[] = []
  let next: string | undefined
  for (;;) {
    const path = withQuery(collectionPath(type, namespace), { ...selectors, limit, continue: next })
    let page: Page
    try {
      page = (await client.call<Page>({ path, ...options })).value
    } catch (error) {
      // The snapshot expired between two pages. Read in one piece, it cannot.
      if (next && isStatus(error, 410)) return list(client, type, { namespace, ...selectors }, options, 0)
      throw error
    }
    for (const item of page.items ?? [])
      items.push(Object.assign(item, { apiVersion: type.apiVersion, kind: type.kind }))
    next = page.metadata.continue
    if (!next) return { items, resourceVersion: page.metadata.resourceVersion ?? '' }
  }
}

export async function hasAny(
  client: Client,
  type: ResourceType,
  { namespace, ...selectors }: Scope,
  signal: AbortSignal,
): Promise<boolean> {
  const path = withQuery(collectionPath(type, namespace), { ...selectors, limit: 1 })
  const { items, metadata } = (await client.call<Page>({ path, signal })).value
  return Boolean(items?.length || metadata.continue)
}

/** As a table: metadata alone would bring the annotation in which kubectl keeps a copy of a Secret. */
export async function names(
  client: Client,
  type: ResourceType,
  namespace: string | undefined,
  signal: AbortSignal,
): Promise<string[]> {
  const { value } = await client.call<Table>({
    path: withQuery(collectionPath(type, namespace), { includeObject: 'None', limit: MAX_NAMES }),
    accept: 'application/json;as=Table;v=v1;g=meta.k8s.io,application/json',
    signal,
  })
  const column = Math.max(value.columnDefinitions?.findIndex(({ format }) => format === 'name') ?? 0, 0)
  return (
    value.rows?.map(({ cells }) => String(cells[column])) ?? value.items?.map(({ metadata }) => metadata.name) ?? []
  )
}

/** Only whole lines are kept: half a secret would not be masked. */
function tailOf(bytes: Buffer): string {
  const whole = bytes.length < LOG_DOWNLOAD_BYTES ? bytes : bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1)
  if (whole.length <= LOG_BYTES) return whole.toString()
  const cut = whole.indexOf(NEWLINE, whole.length - LOG_BYTES - 1)
  return cut < 0 ? '' : whole.subarray(cut + 1).toString()
}

export async function log(
  client: Client,
  pod: ObjectName,
  container: string,
  previous: boolean,
  signal: AbortSignal,
): Promise<string> {
  const query = { container, previous, tailLines: LOG_LINES, limitBytes: LOG_DOWNLOAD_BYTES }
  const path = withQuery(`${objectPath(POD, pod)}/log`, query)
  const limit = new AbortController()
  const late = new ApiError({ code: 504, reason: 'Timeout', message: "the pod's node did not send its log in time" })
  const timer = setTimeout(() => limit.abort(late), LOG_MS)
  try {
    const either = AbortSignal.any([signal, limit.signal])
    return tailOf((await client.call<Buffer>({ path, accept: '*/*', raw: true, brief: true, signal: either })).value)
  } finally {
    clearTimeout(timer)
  }
}
