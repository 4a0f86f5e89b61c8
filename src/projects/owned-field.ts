// A field that a manifest may state and a controller also writes. `plan/owned-fields.ts` applies these rows.
import { type FieldPath, isRecord } from '../model/field.js'
import { type GroupKind, groupKindOf, type KubeObject, type Ref } from '../model/object.js'

/** A controller that writes to objects which its own objects name. */
export interface Controller {
  /** The kind of its own objects. */
  kind: GroupKind
  /** Its names in `managedFields`. */
  managers: RegExp
  /** Other objects that its rows look for in `release`. */
  reads?(live: KubeObject): Ref[]
  /** The Services and routes to which one of its objects sends requests. */
  routedBy(owner: KubeObject): string[]
}

/** One field of one object, whose live value is not the manifest's. */
export interface SharedField {
  path: FieldPath
  stated: unknown
  current: unknown
  desired: KubeObject
  live: KubeObject
  /** The other managers of the field or of a part of it, without those whose manifest ours replaces. */
  writers: { name: string; isByHand: boolean }[]
  /** The release's objects, and the live ones of the kinds in `listed`. */
  release: KubeObject[]
  listed: GroupKind[]
  templateMarks: RegExp[]
}

export interface OwnedField {
  /** Matches `Kind.group`. */
  kinds: RegExp
  /** Paths with `*` for each key or list item. */
  at: string[]
  /** What to apply. `stated` leaves the manifest as it is. */
  value(field: SharedField): unknown
}

export function isWrittenBy({ managers }: Controller, { writers }: SharedField): boolean {
  return writers.some(({ name }) => managers.test(name))
}

/**
 * The controller's objects that hold the field, or undefined if it is free. Where they could not be listed, it is
 * enough that the controller wrote the field, and the list is empty.
 */
export function holdersOf(
  controller: Controller,
  field: SharedField,
  holds = (owner: KubeObject): boolean => controller.routedBy(owner).includes(field.live.metadata.name),
): KubeObject[] | undefined {
  const holders = field.release.filter(
    (each) =>
      groupKindOf(each) === controller.kind && each.metadata.namespace === field.live.metadata.namespace && holds(each),
  )
  const isAssumed = !field.listed.includes(controller.kind) && isWrittenBy(controller, field)
  return holders.length > 0 || isAssumed ? holders : undefined
}

/** The manifest's map, with those keys as they are live. */
export function withLiveKeys({ stated, current }: SharedField, keys: string[]): unknown {
  const entriesOf = (map: unknown): [string, unknown][] => Object.entries(isRecord(map) ? map : {})
  const entries = [
    ...entriesOf(stated).filter(([key]) => !keys.includes(key)),
    ...entriesOf(current).filter(([key]) => keys.includes(key)),
  ]
  return Object.fromEntries(entries)
}

/** Every text in a value, at any depth. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}
