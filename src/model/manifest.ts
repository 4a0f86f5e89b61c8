import type { FieldPath } from './field.js'
import type { KubeObject } from './object.js'

export interface Location {
  /** Relative to the workspace, with forward slashes. */
  file: string
  /** From 1. */
  line?: number
}

/** A field that a variable went into. */
export interface FilledField {
  path: (string | number)[]
  /** Whether it went into the last key of `path`, and not into the value. */
  isKey: boolean
  /** The reference stood alone and without quotes, so the value may be a number or a boolean. */
  isBare: boolean
  isFromEnv: boolean
  /** The names that had neither a value nor a default. */
  missing: string[]
}

/** An object that remembers where it was written. */
export interface Manifest {
  /** With `generateName`, `metadata.name` is empty until the plan gives it one. */
  object: KubeObject
  /** The line of that field or, if it is not written, of its nearest written parent; for `[]`, of `kind`. */
  locate: (path: FieldPath) => Location | undefined
  /** Its document has the `# Source:` comment that `helm template` writes. */
  renderedByHelm?: boolean
  /** A chart gave it only a `generateName`, so the server will name it. */
  isNameless?: boolean
  filled?: FilledField[]
  /** Only in a plan: the fields that hold a stand-in, since a variable has no value. */
  unknownFields?: FieldPath[]
}
