// A Flagger Canary. Its generation does not change on a release, and Flagger notices one only at its next interval.
import { REACTION_MS, waitBriefly } from '../../health/custom/freshness.js'
import { NO_ANSWER } from '../../health/custom/general.js'
import { selected } from '../../health/workload.js'
import { parseDuration } from '../../model/duration.js'
import { DEPLOYMENT, REPLICA_SET } from '../../model/group-kinds.js'
import type { Expectation, Health, HealthRule, Interest, Problem, View } from '../../model/health.js'
import { meansTheSame } from '../../model/normal-form.js'
import { conditionOf, type KubeObject, type Ref, refOf } from '../../model/object.js'
import { containersIn, isSameTemplate, templateOf } from '../../model/pods.js'
import { type Canary, targetOf } from './canary.js'
import { FLAGGER_MARKS, hasUnseenSecret, isPromoted, primaryOf, trackedBy } from './primary.js'

const INTERVAL_MS = { default: 60_000, least: 10_000 }
const NOT_SEEN = 'waiting for Flagger to see the change'

const NOT_BEGUN: Problem = {
  code: 'no-controller',
  // Flagger also begins nothing while the primary is unready.
  healing: 'usually',
  title: 'Its target has changed, but Flagger has begun no analysis.',
  remedy: "Check that Flagger runs and watches this namespace, and look at the Canary's events.",
}

/** A Canary and its target, as they are and as this run found them. */
interface Release {
  canary: Canary
  earlier: Canary
  target?: KubeObject
  view: View
  /** Whether the target's template changed during this run. */
  isChanged: boolean
  promoted?: boolean
}

/** The primary's Secrets are compared only where nothing else tells: after a failure with the promoted template. */
function comparedConfigOf(canary: Canary): Ref[] {
  const { phase, lastAppliedSpec, lastPromotedSpec } = canary.status ?? {}
  const hasConfigFailed = phase === 'Failed' && lastAppliedSpec === lastPromotedSpec
  return [...trackedBy(canary, 'ConfigMap'), ...(hasConfigFailed ? trackedBy(canary, 'Secret') : [])]
}

function needs(canary: Canary, view: View): Interest[] {
  const ref = targetOf(canary)
  if (!ref) return []
  const target = ref.groupKind === DEPLOYMENT ? view.get(ref) : undefined
  const copied = [ref, ...comparedConfigOf(canary)].flatMap((each) => [each, primaryOf(each)])
  return [...copied, ...(target ? selected(target, REPLICA_SET) : [])]
}

function releaseOf(canary: Canary, view: View, pinned: Canary): Release {
  const ref = targetOf(canary)
  const target = ref && view.get(ref)
  const before = target && view.initial(target)
  return {
    canary,
    earlier: view.initial(canary) ?? pinned,
    target,
    view,
    isChanged: before !== undefined && !meansTheSame(templateOf(before), templateOf(target), [FLAGGER_MARKS]),
    promoted: target && isPromoted(target, view, comparedConfigOf(canary)),
  }
}

function enteredAt(canary: Canary): string | undefined {
  return conditionOf(canary, 'Promoted')?.lastUpdateTime
}

function isAsFound({ canary, earlier }: Release): boolean {
  return earlier.status?.phase === canary.status?.phase && enteredAt(earlier) === enteredAt(canary)
}

function isConfigChanged({ canary, view }: Release): boolean {
  return [...trackedBy(canary, 'ConfigMap'), ...trackedBy(canary, 'Secret')].some((ref) => {
    const config = view.get(ref)
    return config && view.initial(config)?.metadata.resourceVersion !== config.metadata.resourceVersion
  })
}

/** Whether the Canary entered its phase before the target got its template. */
function isAboutEarlierTemplate(release: Release): boolean {
  const { canary, target, view, isChanged } = release
  if (isChanged && isAsFound(release)) return true
  // This tells of a change that was made before the run.
  return (target ? view.owned(target, REPLICA_SET) : [])
    .filter((set) => isSameTemplate(templateOf(set), templateOf(target)))
    .some(({ metadata }) => Date.parse(metadata.creationTimestamp ?? '') > Date.parse(enteredAt(canary) ?? ''))
}

function awaitFlagger({ canary }: Release, waitedMs: number): Health | undefined {
  const interval = parseDuration(String(canary.spec?.analysis?.interval)) ?? INTERVAL_MS.default
  return waitBriefly(NOT_SEEN, waitedMs, 2 * Math.max(interval, INTERVAL_MS.least) + REACTION_MS)
}

function notBegun(release: Release, waitedMs: number): Health {
  return awaitFlagger(release, waitedMs) ?? { state: 'progressing', message: NOT_SEEN, problems: [NOT_BEGUN] }
}

/** The primary is awaited too: with `skipAnalysis`, Flagger reports success before its pods have started. */
function done({ target, promoted }: Release, message: string): Health {
  return { state: 'ready', message, parts: target && promoted !== undefined ? [primaryOf(refOf(target))] : [] }
}

function judgeSuccess(release: Release, phase: string, waitedMs: number): Health {
  const { canary, earlier, target, view, isChanged, promoted } = release
  const isNewResult = earlier.status?.lastPromotedSpec !== canary.status?.lastPromotedSpec
  const success = done(release, phase.toLowerCase())
  if (promoted ?? (isNewResult || !isChanged)) return success
  const imagesIn = (workload: KubeObject | undefined): string =>
    String(workload && containersIn(workload).map(({ image }) => image))
  const runsOtherImages = imagesIn(target) !== imagesIn(target && view.get(primaryOf(refOf(target))))
  if (runsOtherImages || (isChanged && !isNewResult)) return notBegun(release, waitedMs)
  // A webhook may edit the primary in ways of its own, so a lesser difference is doubted only for a while.
  return awaitFlagger(release, waitedMs) ?? success
}

function judgeFailure(release: Release, waitedMs: number): Health {
  const { canary, isChanged, promoted } = release
  // Flagger starts no analysis for a return to the promoted template, and stays Failed.
  if (promoted && (isChanged || isAsFound(release))) return done(release, 'back at the promoted revision')
  if (isAboutEarlierTemplate(release) || (isConfigChanged(release) && isAsFound(release)))
    return notBegun(release, waitedMs)
  const problem: Problem = {
    code: 'analysis-failed',
    healing: 'never',
    title: 'The canary failed its analysis, and Flagger went back to the primary.',
    detail: conditionOf(canary, 'Promoted')?.message,
    remedy: "Fix what the Canary's events name, and deploy again: Flagger does not try the same template again.",
    field: ['spec', 'analysis'],
  }
  return { state: 'failed', message: 'analysis failed', problems: [problem] }
}

function judge(canary: Canary, view: View, { pinned, waitedMs }: Expectation<Canary>): Health {
  const { phase, canaryWeight = 0, iterations = 0 } = canary.status ?? {}
  const release = releaseOf(canary, view, pinned)
  const isSuccess = phase === 'Initialized' || phase === 'Succeeded'
  // A return to the promoted template takes the Secrets back too, and the primary never had others.
  const isSecretDue = hasUnseenSecret(canary, view) && !(release.isChanged && release.promoted)
  if (canary.spec?.suspend && !(isSuccess && release.promoted && !isSecretDue))
    return { state: 'paused', message: 'paused by spec.suspend' }
  if (!phase) return { state: 'progressing', message: NO_ANSWER }
  if (isSecretDue && (isSuccess || phase === 'Failed' || phase === 'WaitingPromotion'))
    return notBegun(release, waitedMs)
  if (isSuccess) return judgeSuccess(release, phase, waitedMs)
  if (phase === 'Failed') return judgeFailure(release, waitedMs)
  if (phase === 'WaitingPromotion' && !release.promoted && isAboutEarlierTemplate(release))
    return notBegun(release, waitedMs)
  if (phase === 'Waiting' || phase === 'WaitingPromotion') return { state: 'paused', message: 'waiting for approval' }
  const message = `${String(phase).toLowerCase()}${canaryWeight ? `, weight ${canaryWeight}%` : ''}`
  return { state: 'progressing', message, progress: canaryWeight + iterations }
}

export const flaggerCanary: HealthRule<Canary> = { needs, judge }
