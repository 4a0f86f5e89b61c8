import type { KubeObject, ResourceType } from '../model/object.js'
import { timeLimit } from './abort.js'
import { ApiError, type Cluster, isStatus, type Scope } from './api.js'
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
  columnDefinitions?: { name: string; description: string; format: string }[]
  rows?: { cells: unknown[]; object?: KubeObject }[] | null
  /** From an aggregated API that makes no tables. */
  items?: KubeObject[]
}

const PAGE_SIZE = 1000
const MAX_NAMES = 5000
const SAMPLE_SIZE = 20
const AS_TABLE = 'application/json;as=Table;v=v1;g=meta.k8s.io,application/json'
export const POD: ResourceType = { apiVersion: 'v1', kind: 'Pod', plural: 'pods', namespaced: true, hasStatus: true }
/** The first reaches above a long stack trace. The second is for lines so long that the download would be cut. */
const LOG_LINES = [5000, 200]
const LOG_BYTES = 512 << 10
/** The server's byte limit cuts off the end, which is the part we want, so we ask for more than we keep. */
const LOG_DOWNLOAD_BYTES = 4 << 20
/** The server would wait half a minute for a kubelet that is gone. */
const LOG_MS = 8000
const NEWLINE = 10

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

/** Only whole lines are kept: half a secret would not be masked. */
function tailOf(bytes: Buffer): string {
  const whole = bytes.length < LOG_DOWNLOAD_BYTES ? bytes : bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1)
  if (whole.length <= LOG_BYTES) return whole.toString()
  const cut = whole.indexOf(NEWLINE, whole.length - LOG_BYTES - 1)
  return cut < 0 ? '' : whole.subarray(cut + 1).toString()
}

export function readsOf(
  client: Client,
): Pick<Cluster, 'get' | 'list' | 'firstPage' | 'hasAny' | 'names' | 'sample' | 'log'> {
  const firstPage: Cluster['firstPage'] = async (type, { namespace, ...selectors }, limit, signal) => {
    const path = withQuery(collectionPath(type, namespace), { ...selectors, limit })
    const { items, metadata } = (await client.call<Page>({ path, signal })).value
    const { apiVersion, kind } = type
    return {
      items: (items ?? []).map((item) => Object.assign(item, { apiVersion, kind })),
      isWhole: !metadata.continue,
    }
  }
  return {
    async get(type, target, signal) {
      try {
        return (await client.call<KubeObject>({ path: objectPath(type, target), signal })).value
      } catch (error) {
        // 422 is a name that no object can have.
        if (isStatus(error, 404, 422)) return undefined
        throw error
      }
    },
    list: async (type, scope, signal) => (await list(client, type, scope, { signal })).items,
    firstPage,
    async hasAny(type, scope, signal) {
      const { items, isWhole } = await firstPage(type, scope, 1, signal)
      return items.length > 0 || !isWhole
    },
    // Asks for a table: metadata alone would bring the annotation in which kubectl keeps a copy of a Secret.
    async names(type, namespace, signal) {
      const path = withQuery(collectionPath(type, namespace), { includeObject: 'None', limit: MAX_NAMES })
      const { columnDefinitions, rows, items } = (await client.call<Table>({ path, accept: AS_TABLE, signal })).value
      const column = columnDefinitions?.findIndex(({ format }) => format === 'name') ?? 0
      return (
        rows?.map(({ cells }) => String(cells[Math.max(column, 0)])) ??
        items?.map(({ metadata }) => metadata.name) ??
        []
      )
    },
    async sample(type, namespace, signal) {
      const path = withQuery(collectionPath(type, namespace), { includeObject: 'Object', limit: SAMPLE_SIZE })
      const {
        columnDefinitions = [],
        rows,
        items,
      } = (await client.call<Table>({ path, accept: AS_TABLE, signal })).value
      return { columns: columnDefinitions, objects: rows?.flatMap(({ object }) => object ?? []) ?? items ?? [] }
    },
    async log(pod, container, previous, until) {
      const late = new ApiError({
        code: 504,
        reason: 'Timeout',
        message: "the pod's node did not send its log in time",
      })
      const signal = timeLimit(LOG_MS, late, until)
      let bytes: Buffer = Buffer.alloc(0)
      for (const tailLines of LOG_LINES) {
        const query = { container, previous, tailLines, limitBytes: LOG_DOWNLOAD_BYTES }
        const path = withQuery(`${objectPath(POD, pod)}/log`, query)
        bytes = (await client.call<Buffer>({ path, accept: '*/*', raw: true, brief: true, signal })).value
        if (bytes.length < LOG_DOWNLOAD_BYTES) break
      }
      return tailOf(bytes)
    },
  }
}
