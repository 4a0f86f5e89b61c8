import type { Progress } from '../model/report.js'

/** What the action or the CLI provides to a run. */
export interface Host {
  /** Manifest paths are relative to this folder. */
  workspace: string
  /** Where `KUBECONFIG` and the proxy settings are read, and what child processes get. It holds no secret input. */
  env: Record<string, string | undefined>
  /** Aborted on SIGINT or SIGTERM. The run then returns its report within 3 s. */
  cancelled: AbortSignal
  /** Whether anyone may read what we publish. */
  isPublic: boolean
  /** The commit that is deployed, who started the run, and the run's URL. */
  origin?: { commit?: string; actor?: string; run?: string }
  /** The file in which the inputs are written, relative to the workspace. */
  inputsFile?: string
  onProgress: (progress: Progress) => void
  /** Called with each credential as soon as it is known. */
  onCredential: (secret: string) => void
}
