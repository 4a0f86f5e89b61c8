// What the rest of the program may ask of a cluster.
//
// A call retries transient failures (resets, silence, 429, 5xx, an expired credential, a webhook not yet listening) for a
// bounded time. It rejects with an ApiError for the server's refusal, with a Fault if the cluster cannot be reached or
// does not accept us, or with the signal's reason.
import type { Duplex } from 'node:stream'
import type { GroupKind, KubeObject, ResourceType } from '../model/object.js'
import type { Status } from '../model/status.js'

export class ApiError extends Error {
  readonly status: Status

  constructor(status: Status) {
    super(status.message ?? `HTTP ${status.code}`)
    this.status = status
  }
}

export function isStatus(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.status.code)
}

/** For `catch`: turns a refusal with one of these codes into undefined. */
export function ignoreStatus(...codes: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!isStatus(error, ...codes)) throw error
  }
}

export async function orRefusal<T>(request: Promise<T>): Promise<T | ApiError> {
  try {
    return await request
  } catch (error) {
    if (error instanceof ApiError) return error
    throw error
  }
}

export interface ObjectName {
  namespace?: string
  name: string
}

export interface Scope {
  namespace?: string
  labelSelector?: string
  fieldSelector?: string
}

export interface ListedPage {
  items: KubeObject[]
  /** Whether no further page follows. */
  isWhole: boolean
}

export interface Written {
  object: KubeObject
  /** The server's `Warning` headers. */
  warnings: string[]
}

export interface Patch {
  format: 'merge' | 'json' | 'strategic-merge'
  body: unknown
  subresource?: 'status'
  /** The field manager, where it is not ours. */
  manager?: string
}

export interface WriteOptions {
  signal: AbortSignal
  dryRun?: boolean
  /** Whether to give up at once on a webhook that does not answer, and early on a 5xx. */
  brief?: boolean
  /**
   * Asked when a write may have arrived though its reply did not, with the object as it is now. If it says yes, that
   * object is the result and the write is not sent again.
   */
  landed?: (live: KubeObject) => boolean
}

export interface RemoveOptions extends WriteOptions {
  /** Whether its dependents stay. */
  orphan?: boolean
}

export interface WatchHandlers {
  /** Everything in scope as of that version: at first, and whenever the watch could not resume. */
  onList(items: KubeObject[], resourceVersion: string): void
  onChange(object: KubeObject, deleted: boolean): void
  /** The server refuses the list for good (400, 403, 404, 405). The watch has ended. */
  onRefused(error: ApiError): void
  /** The watch has ended on a Fault, or on an exception thrown by one of these handlers. */
  onFailed(error: unknown): void
  /** The watch may be behind because of this error. Called with undefined once it has caught up. */
  onStale(error: Error | undefined): void
}

export interface Watch {
  /** Lists afresh and calls `onList`. Rejects if it cannot. */
  refresh(signal: AbortSignal): Promise<void>
}

export interface Discovery {
  /** Built-in kinds cost no request, and others only that of their own group. A miss is not cached. */
  resolve(apiVersion: string, kind: string, signal: AbortSignal): Promise<ResourceType | undefined>
  /** In the server's preferred version. */
  preferred(groupKind: GroupKind, signal: AbortSignal): Promise<ResourceType | undefined>
  /** Every kind that `deploy`, `Deployments` or `rollout.argoproj.io` may mean. A built-in kind wins alone. */
  named(name: string, signal: AbortSignal): Promise<ResourceType[]>
  /** The OpenAPI v3 schemas of a group's version, by their names. Empty where the server publishes none. */
  schemas(apiVersion: string, signal: AbortSignal): Promise<Record<string, unknown>>
  /** Every namespaced kind that can be listed, and the groups that did not answer. */
  namespaced(signal: AbortSignal): Promise<{ types: ResourceType[]; unavailable: string[] }>
  /** Such as `v1.34.3`. */
  version(signal: AbortSignal): Promise<string | undefined>
}

export interface Cluster {
  readonly context: string
  /** The API server's URL, without credentials. */
  readonly server: string
  /** The context's namespace, else `default`. */
  readonly namespace: string
  readonly discovery: Discovery
  /** The server's clock in epoch milliseconds, from its latest `Date` header, never ahead of it. */
  now(): number
  /** The error for which requests are being retried now, if any. It is the cause if the deadline passes. */
  lastError(): Error | undefined
  get: (type: ResourceType, target: ObjectName, signal: AbortSignal) => Promise<KubeObject | undefined>
  /** Every page. Items have their `apiVersion` and `kind`. */
  list(type: ResourceType, scope: Scope, signal: AbortSignal): Promise<KubeObject[]>
  firstPage(type: ResourceType, scope: Scope, limit: number, signal: AbortSignal): Promise<ListedPage>
  /** Downloads one object at most. */
  hasAny(type: ResourceType, scope: Scope, signal: AbortSignal): Promise<boolean>
  /** Up to 5,000 names, without downloading the objects or their annotations. */
  names(type: ResourceType, namespace: string | undefined, signal: AbortSignal): Promise<string[]>
  /** Up to 20 objects, and the columns that `kubectl get` prints for their kind. */
  sample(type: ResourceType, namespace: string | undefined, signal: AbortSignal): Promise<Sample>
  /** Strict server-side apply, forcing conflicts. */
  apply(type: ResourceType, object: KubeObject, options: WriteOptions): Promise<Written>
  /** Strict POST. */
  create(type: ResourceType, object: KubeObject, options: WriteOptions): Promise<Written>
  /** Strict, as our field manager. */
  patch(type: ResourceType, target: ObjectName, patch: Patch, options: WriteOptions): Promise<Written>
  /** With its dependents, in the background, and only that UID. Resolves if it is gone already. */
  remove(type: ResourceType, target: ObjectName & { uid?: string }, options: RemoveOptions): Promise<void>
  /** The end of a container's log: at most 5,000 lines and 512 KiB, never ending in a cut line. */
  log(pod: ObjectName, container: string, previous: boolean, signal: AbortSignal): Promise<string>
  /**
   * One TCP connection to a port on the pod's loopback, until the signal aborts. If nothing listens there, the stream
   * fails with the node's words. Ending the stream does not reach the pod: destroy it to close the connection.
   */
  portForward(pod: ObjectName, port: number, signal: AbortSignal): Promise<Duplex>
  /** Sends one `GET /` to a TCP port at the pod's address. Rejects only with the signal's reason. */
  probePort(pod: ObjectName, port: number, signal: AbortSignal): Promise<PortProbe>
  /** Lists, then watches and resumes until the signal aborts. With the right to list but not to watch, it polls. */
  watch(type: ResourceType, scope: Scope, handlers: WatchHandlers, signal: AbortSignal): Watch
  close(): void
}

/** `detail` is in the API server's words, never the pod's. */
export interface PortProbe {
  state: 'open' | 'closed' | 'unknown'
  detail?: string
}

export interface Sample {
  columns: { name: string; description: string }[]
  objects: KubeObject[]
}

export interface ClusterSettings {
  /** The `kubeconfig` input. */
  kubeconfig: string
  context?: string
  env: Record<string, string | undefined>
  onCredential: (secret: string) => void
}
