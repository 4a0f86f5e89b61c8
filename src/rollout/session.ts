import type { Cluster } from '../cluster/api.js'
import { Masker } from '../masking/masker.js'
import type { Options } from '../model/options.js'
import type { Host } from './host.js'
import { Journal } from './journal.js'

/** What every step of a run shares. */
export interface Session {
  options: Options
  host: Host
  cluster: Cluster
  masker: Masker
  journal: Journal
  /** The `namespace` input, else the context's. */
  namespace: string
  /** Cancellation and the deadline. */
  signal: AbortSignal
  startedAt: Date
  /** Milliseconds since the run's start, by our own monotonic clock. */
  elapsed: () => number
}
