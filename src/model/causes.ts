// The stable codes of causes, each with its class and rank. `docs/causes.md` explains them.

/** Whether a fault heals by itself. `never`: red at once. `might`: red after the grace. `usually`: red at the deadline. */
export type Healing = 'never' | 'might' | 'usually'

interface CauseTraits {
  healing: Healing
  /** Causes are listed by rising rank, from 0. The higher it is, the more often the cause only follows from another. */
  rank?: number
  /** Healthy rollouts show this too while they wait, such as a readiness probe that has yet to pass. */
  routine?: boolean
}

const CAUSES = {
  // Input
  'invalid-input': { healing: 'never' },
  'invalid-manifest': { healing: 'never' },
  'removed-api': { healing: 'never' },
  'unknown-kind': { healing: 'never' },
  'limit-exceeded': { healing: 'never' },
  'nothing-matched': { healing: 'never' },
  'image-mismatch': { healing: 'never' },
  'invalid-chart': { healing: 'never' },
  // Access
  'invalid-kubeconfig': { healing: 'never' },
  'cluster-unreachable': { healing: 'never' },
  'untrusted-certificate': { healing: 'never' },
  'credential-failed': { healing: 'never' },
  unauthenticated: { healing: 'never' },
  forbidden: { healing: 'never' },
  // Writing
  rejected: { healing: 'never' },
  'immutable-field': { healing: 'never' },
  'generated-secret': { healing: 'never' },
  'release-record': { healing: 'never' },
  'operation-refused': { healing: 'never' },
  'helm-failed': { healing: 'never' },
  // Images
  'image-name-invalid': { healing: 'never' },
  'image-not-found': { healing: 'might' },
  'image-pull-denied': { healing: 'might' },
  'image-pull-throttled': { healing: 'usually' },
  'image-wrong-platform': { healing: 'might' },
  'image-pull-failed': { healing: 'usually' },
  // Starts
  crash: { healing: 'might', rank: 2 },
  'exits-at-once': { healing: 'might' },
  'out-of-memory': { healing: 'might' },
  'no-such-executable': { healing: 'never' },
  'runs-as-root': { healing: 'never' },
  'start-failed': { healing: 'might' },
  'liveness-probe': { healing: 'might', rank: 3 },
  'startup-probe': { healing: 'might', rank: 4, routine: true },
  'readiness-probe': { healing: 'usually', rank: 5, routine: true },
  'readiness-gate': { healing: 'usually' },
  // References
  'missing-secret': { healing: 'might' },
  'missing-configmap': { healing: 'might' },
  'missing-key': { healing: 'might' },
  'missing-service-account': { healing: 'might' },
  // Traffic
  'no-endpoints': { healing: 'never' },
  'port-closed': { healing: 'might' },
  'missing-backend': { healing: 'never' },
  'missing-target': { healing: 'never' },
  // Storage
  'missing-claim': { healing: 'might' },
  'missing-storage-class': { healing: 'might' },
  'no-default-storage-class': { healing: 'might' },
  'provisioning-failed': { healing: 'usually' },
  'claim-pending': { healing: 'usually' },
  'claim-lost': { healing: 'never' },
  'attach-failed': { healing: 'usually' },
  'mount-failed': { healing: 'usually' },
  // Admission and placement
  'quota-exceeded': { healing: 'might' },
  'limit-range': { healing: 'might' },
  'pod-security': { healing: 'might' },
  'admission-denied': { healing: 'might' },
  'pod-creation-failed': { healing: 'might' },
  unschedulable: { healing: 'usually' },
  evicted: { healing: 'usually', rank: 6, routine: true },
  // Stalls
  'job-failed': { healing: 'never', rank: 1 },
  'verify-failed': { healing: 'never' },
  'progress-deadline': { healing: 'never', rank: 12 },
  'blocked-by-old-pod': { healing: 'might' },
  'old-pod-not-stopping': { healing: 'usually', rank: 7, routine: true },
  'no-address': { healing: 'usually', rank: 11, routine: true },
  deleted: { healing: 'never' },
  superseded: { healing: 'never' },
  paused: { healing: 'usually', rank: 8, routine: true },
  'not-ready': { healing: 'usually', rank: 10, routine: true },
  // Controllers
  'rollout-aborted': { healing: 'never' },
  'release-blocked': { healing: 'never' },
  'analysis-failed': { healing: 'never' },
  'invalid-spec': { healing: 'might' },
  'sync-failed': { healing: 'never' },
  'out-of-sync': { healing: 'might', rank: 9 },
  'application-error': { healing: 'might' },
  degraded: { healing: 'might', rank: 13 },
  'condition-failed': { healing: 'might' },
  'no-controller': { healing: 'might' },
  // Ours
  'internal-error': { healing: 'never' },
} satisfies Record<string, CauseTraits>

export type CauseCode = keyof typeof CAUSES
export const CAUSE_CODES = Object.keys(CAUSES) as CauseCode[]

/** With one of these, the cluster could not be observed. */
export const ACCESS_CODES: CauseCode[] = [
  'cluster-unreachable',
  'untrusted-certificate',
  'credential-failed',
  'unauthenticated',
]

interface Classified {
  code: CauseCode
  healing?: Healing
}

const traitsOf = (code: CauseCode): CauseTraits => CAUSES[code]

export function healingOf({ code, healing }: Classified): Healing {
  return healing ?? traitsOf(code).healing
}

export function rankOf({ code }: Classified): number {
  return traitsOf(code).rank ?? 0
}

export function isRoutine(problem: Classified): boolean {
  return healingOf(problem) === 'usually' && traitsOf(problem.code).routine === true
}
