// What `promote`, `abort`, `retry`, `sync` and `rollback` come to: a few guarded writes, or a refusal.
import { isDeepStrictEqual } from 'node:util'
import { Fault, naming } from '../model/fault.js'
import type { Expectation } from '../model/health.js'
import type { KubeObject } from '../model/object.js'

export type Request = NonNullable<Expectation['operation']> & {
  revision?: string
  /** The server's clock, in epoch milliseconds. */
  now: () => number
}

export interface Write<T extends KubeObject = KubeObject> {
  /** As it was read. */
  object: T
  /** Bound to the resourceVersion of `live`, so that it cannot take effect twice. */
  patchFor(live: T): { format: 'merge' | 'json'; body: unknown; subresource?: 'status'; manager?: string }
  /** Whether the grounds for it still hold, though the object has changed. */
  isDue(live: T): boolean
  landed(live: T): boolean
}

export interface Operation {
  /** What is done, or why nothing needs doing: `promoting`, `already aborted`. */
  summary: string
  /** All to one object, in this order. */
  writes: Write[]
  /** What follows these writes. `object` is read again and again, until `plan` finds its controller's answer in it. */
  next?: { object: KubeObject; plan(live: KubeObject, waitedMs: number): Operation | undefined }
}

/** For `next`, when nothing is left to do. */
export const NOTHING_MORE: Operation = { summary: '', writes: [] }

/** A refusal that passes once the controller has seen the latest change, which takes a moment. */
export class NotYetObserved extends Fault {}

export function refusal(object: KubeObject, title: string, remedy: string): Fault {
  return new Fault({ code: 'operation-refused', title, remedy, ...naming(object) })
}

export const WAIT_FIRST = 'Run `command: wait` with `on-pause: succeed` first.'

export function notYetSeen(object: KubeObject): Fault {
  return new NotYetObserved(refusal(object, 'Its controller has not yet seen its latest change.', WAIT_FIRST).causes)
}

export function missingWorkload(object: KubeObject): Fault {
  return refusal(object, 'The workload that it refers to does not exist.', 'Correct `spec.workloadRef`.')
}

export function nothingToAbort(object: KubeObject): Fault {
  return refusal(object, 'It has no release under way that could be aborted.', 'To go back, use `command: rollback`.')
}

interface Guard<T> {
  /** Which release it is about. If that changes, the write is neither due nor done. */
  subject?: (object: T) => unknown
  /** What the write changes. Once that has moved, by whoever's hand, the write is not sent again. */
  state: (object: T) => unknown
}

export function mergeWrite<T extends KubeObject>(
  object: T,
  body: object,
  { subject = () => undefined, state }: Guard<T>,
  subresource?: 'status',
): Write<T> {
  const isSame = (read: (object: T) => unknown, live: T): boolean => isDeepStrictEqual(read(object), read(live))
  return {
    object,
    patchFor: ({ metadata: { resourceVersion } }) => ({
      format: 'merge',
      body: { metadata: { resourceVersion }, ...body },
      subresource,
    }),
    isDue: (live) => isSame(subject, live) && isSame(state, live),
    landed: (live) => isSame(subject, live) && !isSame(state, live),
  }
}
