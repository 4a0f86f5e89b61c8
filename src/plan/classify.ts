// From an object's live state and its preview to its change.
import { isDeepStrictEqual } from 'node:util'
import { BOOKKEEPING } from '../model/annotations.js'
import { extract, type Fields, fieldsOf, ourEntry, pathsOf, without } from '../model/managed-fields.js'
import { annotationOf, type KubeObject } from '../model/object.js'
import { templateOf } from '../model/pods.js'
import { describe, differences, isBookkeeping, MARKS } from './diff.js'
import { exactIntegersIn } from './integers.js'
import type { Classification, DryRun, Previewed } from './item.js'
import { earlierManifest } from './restore.js'
import { planTakeover } from './takeover.js'

function ownedIn(object: KubeObject): Fields {
  return fieldsOf(ourEntry(object))
}

export function classify(object: KubeObject, { live, preview, replaces, overrules }: DryRun): Classification {
  if (!live) return { change: 'created', diff: undefined, needsWrite: true }
  const all = preview ? differences(live, preview) : differences(earlierManifest(live, live), object)
  const real = all.filter((each) => !isBookkeeping(each))
  const diff = real.length > 0 ? describe(real, object, earlierManifest(live, live)) : undefined
  if (!preview) return { change: replaces ? 'replaced' : 'changed', diff, needsWrite: true }
  // The last digits of a huge integer are lost in both replies. Only the server sees that they differ.
  const isHidden =
    all.length === 0 && live.metadata.generation !== preview.metadata.generation && exactIntegersIn(object).size > 0
  const restarts = all.some(({ path }) => path.at(-1) === BOOKKEEPING.restartedFor)
  const change = real.length > 0 || isHidden ? 'changed' : restarts ? 'restarted' : 'unchanged'
  // Ownership must be current too, or a field that is dropped later would stay.
  const needsWrite =
    all.length > 0 ||
    isHidden ||
    !isDeepStrictEqual(ownedIn(live), ownedIn(preview)) ||
    planTakeover(live, { object, overrules }) !== undefined
  return { change, diff, needsWrite }
}

function bookkeepingOf(object: KubeObject): unknown[] {
  const stamp = templateOf(object)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]
  return [stamp, ...MARKS.map((name) => annotationOf(object, name))]
}

/** Whether applying `object` is known to change nothing: it is the item's, with the live bookkeeping put back. */
export function isAsLive({ live, preview, object: tried, change }: Previewed, object: KubeObject): boolean {
  if (!live || !preview || change === 'changed') return false
  const [before, after] = [ownedIn(live), ownedIn(preview)]
  return (
    differences(tried, object).every(isBookkeeping) &&
    isDeepStrictEqual(bookkeepingOf(object), bookkeepingOf(live)) &&
    [...pathsOf(without(before, after)), ...pathsOf(without(after, before))].every((path) => isBookkeeping({ path })) &&
    exactIntegersIn(object).size === 0
  )
}

/** Whether the live object is the result of our write: our entry is newer, and its fields are as the dry run said. */
export function hasLanded({ live, preview, object, replaces }: Previewed, now: KubeObject): boolean {
  if (!ourEntry(now)) return false
  if (!live || replaces) return now.metadata.uid !== live?.metadata.uid
  const isAs = (other: KubeObject): boolean =>
    isDeepStrictEqual(extract(now, ownedIn(now)), extract(other, ownedIn(now)))
  return isAs(preview ?? object) && (ourEntry(now)?.time !== ourEntry(live)?.time || !isAs(live))
}
