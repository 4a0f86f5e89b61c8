// How one object names another.
import type { FieldPath } from './field.js'
import type { GroupKind, Ref } from './object.js'

/** What the named object is to the one that names it. */
export type Relation =
  /** A ConfigMap or Secret that a pod's containers read. */
  | 'config'
  /** A Secret that a node or a controller reads, so a change needs no restart. */
  | 'credential'
  | 'claim'
  | 'account'
  | 'class'
  | 'role'
  /** A Service that gets requests from an Ingress, a route or the API server. */
  | 'backend'
  | 'certificate'
  /** A workload that a controller scales or releases. */
  | 'target'
  /** A store, issuer or template that a controller works from. */
  | 'source'
  /** A Secret that the object's controller writes. */
  | 'product'
  /** An account that a binding gives rights to. */
  | 'subject'
  /** Anything else that it would miss. Such a link only keeps the named object from being deleted. */
  | 'reference'

export interface LinkRow {
  /**
   * The field that holds the name, with `*` for each item of a list and `**` for any depth. Beside that field, `kind`,
   * `group` (or `apiGroup`, `apiVersion`) and `namespace` overrule `to` and the object's own namespace.
   */
  at: string
  to: GroupKind
  as: Relation
  /** Whether the object works without it, unless an `optional` field says so. */
  optional?: boolean
  /** The name where the field is absent: a given one, or with `true` the object's own. */
  fallback?: string | true
  /** Whether it may lead into another namespace. The name may then be `NAMESPACE/NAME`, or `NAME.NAMESPACE.svc`. */
  anyNamespace?: boolean
}

export interface Link {
  to: Ref
  as: Relation
  /** Of the name. */
  path: FieldPath
  optional: boolean
  /** The keys of a ConfigMap or Secret that it asks for. */
  keys: { key: string; path: FieldPath }[]
}
