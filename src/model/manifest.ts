import type { FieldPath } from './field.js'
import type { KubeObject } from './object.js'

export interface Location {
  /** Relative to the workspace, with forward slashes. */
  file: string
  /** From 1. */
  line?: number
}

/** An object that remembers where it was written. */
export interface Manifest {
  /** With `generateName`, `metadata.name` is empty until the plan gives it one. */
  object: KubeObject
  /** The line of that field or, if it is not written, of its nearest written parent; for `[]`, of `kind`. */
  locate: (path: FieldPath) => Location | undefined
  /** Its document has the `# Source:` comment that `helm template` writes. */
  renderedByHelm?: boolean
}
