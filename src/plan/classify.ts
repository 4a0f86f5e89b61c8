// From an object's live state and its preview to its change.
import { isDeepStrictEqual } from 'node:util'
import { BOOKKEEPING } from '../model/annotations.js'
import { type Fields, fieldsOf, ourEntry, pathsOf, without } from '../model/managed-fields.js'
import { annotationOf, type KubeObject } from '../model/object.js'
import { templateOf } from '../model/pods.js'
import { describe, differences, isBookkeeping } from './diff.js'
import { exactIntegersIn } from './integers.js'
import type { Item } from './item.js'
import { earlierManifest } from './restore.js'
import { planTakeover } from './takeover.js'

function ownedIn(object: KubeObject): Fields {
  return fieldsOf(ourEntry(object))
}

/** Sets `change`, `diff` and `needsWrite`. */
export function classify(item: Item): void {
  const { live, preview, object } = item
  if (!live) {
    Object.assign(item, { change: 'created', diff: undefined, needsWrite: true })
    return
  }
  const all = preview ? differences(live, preview) : differences(earlierManifest(live, live), object)
  const real = all.filter((each) => !isBookkeeping(each))
  item.diff = real.length > 0 ? describe(real, object, earlierManifest(live, live)) : undefined
  if (!preview) {
    Object.assign(item, { change: item.change === 'replaced' ? 'replaced' : 'changed', needsWrite: true })
    return
  }
  // The last digits of a huge integer are lost in both replies. Only the server sees that they differ.
  const isHidden =
    all.length === 0 && live.metadata.generation !== preview.metadata.generation && exactIntegersIn(object).size > 0
  const restarts = all.some(({ path }) => path.at(-1) === BOOKKEEPING.restartedFor)
  item.change = real.length > 0 || isHidden ? 'changed' : restarts ? 'restarted' : 'unchanged'
  // Ownership must be current too, or a field that is dropped later would stay.
  item.needsWrite =
    all.length > 0 ||
    isHidden ||
    !isDeepStrictEqual(ownedIn(live), ownedIn(preview)) ||
    planTakeover(live, item) !== undefined
}

function bookkeepingOf(object: KubeObject): unknown[] {
  const stamp = templateOf(object)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]
  return [stamp, ...Object.values(BOOKKEEPING).map((name) => annotationOf(object, name))]
}

/** Whether applying it is known to change nothing: since it was `tried`, it has only got its live bookkeeping back. */
export function isAsLive({ live, preview, object, change }: Item, tried: KubeObject): boolean {
  if (!live || !preview || change === 'changed') return false
  const [before, after] = [ownedIn(live), ownedIn(preview)]
  return (
    differences(tried, object).every(isBookkeeping) &&
    isDeepStrictEqual(bookkeepingOf(object), bookkeepingOf(live)) &&
    [...pathsOf(without(before, after)), ...pathsOf(without(after, before))].every((path) => isBookkeeping({ path })) &&
    exactIntegersIn(object).size === 0
  )
}
