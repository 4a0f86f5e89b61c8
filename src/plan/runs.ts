// What is remembered of the Jobs that have run, and how a decision to run them is given.
import { ANNOTATIONS, BOOKKEEPING } from '../model/annotations.js'
import { digest } from '../model/digest.js'
import { annotationOf, groupKindOf, idOf, type KubeObject } from '../model/object.js'
import type { Previewed } from './item.js'
import { hasSucceeded } from './jobs.js'
import type { Placed } from './order.js'

/** What the release's record remembers. Without `release`, there are only the live objects to tell. */
export interface Past {
  /** Whether it has recorded objects, and whether the deploy that first did so has yet to succeed. */
  recorded: boolean
  installing: boolean
  /** The digest of the manifests that first installed it. */
  installed?: string
  /** What the Job with that id last succeeded for. */
  ranFor(id: string): string | undefined
}

/** `object` and `rerun` amend the item, which must then be dry-run again. */
export interface Scheduled extends Placed {
  object?: KubeObject
  rerun?: boolean
}

export interface Runs {
  placed: Scheduled[]
  /** Jobs and hook Pods that do not run, and why. */
  idle: { item: Previewed; reason: string }[]
}

/** What a Job that runs once is remembered by. */
const ONCE = 'once'

/** What to remember of a Job that has succeeded, for when its TTL has cleared it away. */
export function successMarkOf(job: KubeObject, manifest = job): string | undefined {
  const isOnce = annotationOf(manifest, ANNOTATIONS.run)?.trim().toLowerCase() === ONCE
  return isOnce ? ONCE : annotationOf(job, BOOKKEEPING.ranFor)
}

/** What its last successful run was for; empty if that is not known, and undefined if there was none. */
export function lastSuccessOf({ object, live }: Previewed, past: Past): string | undefined {
  if (!live) return past.ranFor(idOf(object))
  return hasSucceeded(live) ? (annotationOf(live, BOOKKEEPING.ranFor) ?? '') : undefined
}

function contentOf({ object, unamended }: Previewed): unknown {
  // A Secret's values could be guessed from a digest, so its restart mark stands in for them.
  if (groupKindOf(object) === 'Secret') return annotationOf(object, BOOKKEEPING.restarts)
  // The release's own Namespace may be in no manifest. It is then read from the cluster, marks and all.
  return groupKindOf(object) === 'Namespace' ? object.metadata.labels : unamended
}

/** Changes with any manifest, but not with their order. */
export function digestOf(items: Previewed[]): string {
  const named = items.filter(({ object }) => !object.metadata.generateName)
  return digest(
    named
      .map((item) => JSON.stringify([idOf(item.object), contentOf(item)]))
      .sort()
      .join(),
    10,
  )
}
