// What prune, `delete` or a rollback deletes, and what it keeps.
import type { KubeObject, ResourceType } from '../model/object.js'
import type { ReasonToKeep } from './prune.js'

/** A live object that may be deleted. */
export interface Found {
  object: KubeObject
  type: ResourceType
  /** Whether its dependents must stay. */
  orphan?: boolean
  /** It would be kept, but its namespace goes whole. Deleted alone, a claim could wait for ever for a pod. */
  goesWithNamespace?: boolean
}

export interface Removal {
  going: Found[]
  kept: (Found & ReasonToKeep)[]
  /** The ids of the entries whose object is gone, or is not this release's alone. */
  forgotten: string[]
}
