import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Cluster, isStatus } from '../cluster/api.js'
import type { Location } from '../model/manifest.js'
import { type KubeObject, labelOf, type ResourceType } from '../model/object.js'
import type { Options } from '../model/options.js'
import type { Notice, Progress } from '../model/report.js'
import type { Masker } from './evidence/masker.js'
import type { Host } from './host.js'

/** What every step of a run shares. */
export interface Session {
  options: Options
  host: Host
  cluster: Cluster
  masker: Masker
  journal: Journal
  /** The `namespace` input, else the context's. */
  namespace: string
  /** Cancellation and the deadline. */
  signal: AbortSignal
  /** Milliseconds since the run's start, by our own monotonic clock. */
  elapsed: () => number
}

/** What a run says as it goes, and keeps for its report. */
export class Journal {
  readonly warnings = new Map<string, Notice>()
  readonly notes = new Map<string, Notice>()
  /** Whether anything has been, or in a plan would be, changed. */
  changed = false
  /** What the run is busy with, for its sign of life and for a deadline that passes meanwhile. */
  activity: () => string = () => 'starting'
  readonly tell: (progress: Progress) => void

  constructor(tell: (progress: Progress) => void) {
    this.tell = tell
  }

  phase(title: string): void {
    this.activity = () => title.toLowerCase()
    this.tell({ type: 'phase', title })
  }

  say(text: string): void {
    this.tell({ type: 'line', text })
  }

  warn(text: string, object?: KubeObject, location?: Location): void {
    keep(this.warnings, text, object, location)
  }

  note(text: string, object?: KubeObject): void {
    keep(this.notes, text, object)
  }
}

function keep(notices: Map<string, Notice>, text: string, object?: KubeObject, location?: Location): void {
  const whole = object ? `${labelOf(object)}: ${text}` : text
  notices.set(whole, { text: whole, location })
}

/** Aborts after that time or with any of the others. `AbortSignal.timeout` alone may be collected while awaited. */
export function budget(ms: number, ...others: AbortSignal[]): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  const abort = (): void => controller.abort()
  setTimeout(abort, ms).unref()
  for (const other of others) {
    if (other.aborted) abort()
    else other.addEventListener('abort', abort, { once: true })
  }
  return controller.signal
}

/** Asks, less and less often, until the answer is yes. Rejects when the signal aborts. */
export async function pollUntil(isDone: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
  for (let pause = 20; !(await isDone()); pause = Math.min(pause * 2, 1000)) await sleep(pause, undefined, { signal })
}

export function builtInType({ cluster, signal }: Session, groupKind: string): Promise<ResourceType> {
  return cluster.discovery.preferred(groupKind, signal) as Promise<ResourceType>
}

/** Undefined where it is forbidden, which is not the same as empty. */
export async function listIfAllowed(
  session: Session,
  groupKind: string,
  namespace: string | undefined,
  labelSelector?: string,
): Promise<KubeObject[] | undefined> {
  try {
    return await session.cluster.list(
      await builtInType(session, groupKind),
      { namespace, labelSelector },
      session.signal,
    )
  } catch (error) {
    if (isStatus(error, 403)) return undefined
    throw error
  }
}
