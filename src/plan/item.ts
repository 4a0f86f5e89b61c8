// An object of a run, as loading gives it and as the dry run gives it. Neither is edited: a change makes a new value.
import { distinctBy } from '../model/grouping.js'
import type { HealthRule } from '../model/health.js'
import type { Manifest } from '../model/manifest.js'
import { groupKindOf, idOf, type KubeObject, type ResourceType } from '../model/object.js'
import type { Change, FieldChange } from '../model/report.js'
import type { Status } from '../model/status.js'
import type { Settings } from './settings.js'

export interface Item extends Readonly<Manifest> {
  readonly type: ResourceType
  readonly settings: Settings
  readonly rule: HealthRule
  /** For a Job or Pod: whether it is replaced, and so runs again, even if it is unchanged. */
  readonly rerun?: boolean
}

/** What the server said of an item. */
export interface DryRun {
  /** Before this run; undefined if it did not exist. */
  readonly live: KubeObject | undefined
  /** What the server would make of it; undefined if it is refused, or must be replaced. */
  readonly preview: KubeObject | undefined
  readonly refusal: Status | undefined
  /** Whether the live object must be deleted first. */
  readonly replaces: boolean
  /** Whether the server refuses the manifest beside what others wrote: edits by hand, or entries at an old API version. */
  readonly overrules: boolean
}

export interface Classification {
  readonly change: Change
  readonly diff: FieldChange[] | undefined
  /** True for an unchanged object too, if its bookkeeping is not current. */
  readonly needsWrite: boolean
}

export interface Previewed extends Item, DryRun, Classification {
  /** `object`, before it was amended for what is live. */
  readonly unamended: KubeObject
}

/** The item, as if `live` were what it asks for. */
export function asLive(item: Item, live: KubeObject): Previewed {
  const dryRun: DryRun = { live, preview: live, refusal: undefined, replaces: false, overrules: false }
  return { unamended: item.object, ...item, ...dryRun, change: 'unchanged', diff: undefined, needsWrite: false }
}

/** Enough to test a right with, as rights go by kind and namespace. */
export function oneOfEachKind<T extends { object: KubeObject }>(items: T[]): T[] {
  return distinctBy(items, ({ object }) => `${groupKindOf(object)} ${object.metadata.namespace}`)
}

export function objectsOf(holders: { object: KubeObject }[]): KubeObject[] {
  return holders.map(({ object }) => object)
}

export function idsOf(holders: { object: KubeObject }[]): string[] {
  return holders.map(({ object }) => idOf(object))
}

export function isPreviewed(item: Item): item is Previewed {
  return 'needsWrite' in item
}

/** With what others have added to it, where the dry run shows that. */
export function asItWillBe({ object, preview }: Previewed): KubeObject {
  return preview ?? object
}
