import { distinctBy } from '../model/grouping.js'
import type { HealthRule } from '../model/health.js'
import type { Manifest } from '../model/manifest.js'
import { groupKindOf, type KubeObject, type ResourceType } from '../model/object.js'
import type { Change, FieldChange } from '../model/report.js'
import type { Settings } from './settings.js'

/** One object on its way through a run. Each step fills in more. */
export interface Item extends Manifest {
  type: ResourceType
  settings: Settings
  rule: HealthRule
  /** Before this run; undefined if it did not exist. */
  live?: KubeObject
  /** What the server would make of it; undefined until it can be checked. */
  preview?: KubeObject
  /** Whether edits made by hand must go, since the server refuses the manifest beside them. */
  overrules?: boolean
  change?: Change
  diff?: FieldChange[]
  /** True for an unchanged object too, if its bookkeeping is not current. */
  needsWrite?: boolean
  /** What our write returned. */
  written?: KubeObject
}

/** Enough to test a right with, as rights go by kind and namespace. */
export function oneOfEachKind(items: Item[]): Item[] {
  return distinctBy(items, ({ object }) => `${groupKindOf(object)} ${object.metadata.namespace}`)
}

export function objectsOf(holders: { object: KubeObject }[]): KubeObject[] {
  return holders.map(({ object }) => object)
}
