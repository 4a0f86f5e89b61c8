import type { FieldPath } from './field.js'
import { distinctBy } from './grouping.js'
import type { Manifest } from './manifest.js'
import { displayName, type KubeObject } from './object.js'
import type { Cause } from './report.js'

/** Ends a run for reasons that its user can act on. Any other error is our own bug. */
export class Fault extends Error {
  readonly causes: Cause[]

  constructor(causes: Cause | Cause[]) {
    const all = [causes].flat()
    super(all.map((cause) => cause.title).join('\n'))
    this.causes = all
  }
}

/** A Fault that the deadline brought about, and that says more than "the timeout passed". */
export class TimedOut extends Fault {}

export function badInput(title: string, remedy: string): Fault {
  return new Fault({ code: 'invalid-input', title, remedy })
}

/** The fields of a cause that say which object. */
export function naming(object: KubeObject): Pick<Cause, 'object' | 'namespace'> {
  return { object: displayName(object), namespace: object.metadata.namespace }
}

/** The same, and which line of it. */
export function about(
  { object, locate }: Manifest,
  path: FieldPath = [],
): Pick<Cause, 'object' | 'namespace' | 'location'> {
  return { ...naming(object), location: locate(path) }
}

/** Maps every item, and throws one Fault with the causes of all that fail, in the items' order. */
export async function allOrFault<T, R>(items: readonly T[], map: (item: T) => R | Promise<R>): Promise<R[]> {
  const results = await Promise.allSettled(items.map(async (item) => map(item)))
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason as Error] : []))
  if (errors.length === 0) return results.map((result) => (result as PromiseFulfilledResult<R>).value)
  const other = errors.find((error) => !(error instanceof Fault))
  const causes = [...new Set(errors)].flatMap((error) => (error instanceof Fault ? error.causes : []))
  throw other ?? new Fault(distinctBy(causes, (cause) => JSON.stringify(cause)))
}
