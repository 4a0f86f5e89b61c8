// The inputs of a run, once they are checked.
import type { Command } from './commands.js'
import type { ImageOverride } from './image.js'
import type { PullSecret, Variable } from './variables.js'

export type Switch = 'auto' | 'true' | 'false'

export interface SetEntry {
  key: string
  value: string
  /** Whether it was written as a boolean, null, an integer or an empty list. Any other value is text. */
  isTyped: boolean
}

export interface Chart {
  /** A folder, an archive, an address, or a name in a repository. */
  name: string
  repo?: string
  version?: string
  values: string[]
  /** Each key once, in the order of its last entry. */
  set: SetEntry[]
}

export type TrialStep = { type: 'share'; percent: number } | { type: 'duration'; ms: number } | { type: 'pause' }

export interface Strategy {
  name: 'canary' | 'blue-green'
  /** The first is always a share. */
  steps: TrialStep[]
}

/** Durations are in milliseconds. */
export interface Options {
  kubeconfig: string
  context?: string
  namespace?: string
  command: Command
  manifests: string[]
  chart?: Chart
  resources: string[]
  selector?: string
  images: ImageOverride[]
  variables: Variable[]
  pullSecrets: PullSecret[]
  replaceNamespace?: string
  deleteNamespace: boolean
  timeout: number
  jobTimeout?: number
  failFast: boolean
  grace: number
  stableFor: number | 'auto'
  verify?: string
  environmentUrl?: string
  /** Undefined for `rolling`. */
  strategy?: Strategy
  onPause: 'wait' | 'succeed' | 'fail'
  release?: string
  prune: boolean
  rollback: boolean
  restartOnConfigChange: Switch
  revision?: string
  logs: 'auto' | 'always' | 'never'
  comment: 'false' | 'true' | 'diff'
}
