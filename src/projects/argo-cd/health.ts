// An Argo CD Application, through the Kubernetes API alone.
import { waitBriefly } from '../../health/custom/freshness.js'
import { superseded } from '../../health/identity.js'
import { itemsOf } from '../../model/field.js'
import type { Expectation, Health, HealthRule, View } from '../../model/health.js'
import { annotationOf, type Ref } from '../../model/object.js'
import { ARGO_ROLLOUT, type ArgoRollout } from '../argo-rollouts/rollout.js'
import { pauseOf } from '../argo-rollouts/steps.js'
import {
  type Application,
  follows,
  hasId,
  hasRevision,
  isOperating,
  type OperationState,
  REFRESH,
  syncsItself,
} from './application.js'
import {
  AWAITS_SYNC,
  degradation,
  errorsOf,
  leftOutOfSync,
  needsOnlyPruning,
  syncFailure,
  warningsOf,
} from './problems.js'
import {
  hasSpecSources,
  isCompared,
  isSameRevision,
  nameOf,
  partsAmong,
  resourcesOf,
  revisionText,
  shorten,
} from './status.js'

const COMPARING = 'waiting for Argo CD to compare'
const SETTLE_MS = 3000

function rolloutsOf(app: Application): Ref[] {
  return partsAmong(app, resourcesOf(app)).filter(({ groupKind }) => groupKind === ARGO_ROLLOUT)
}

/** Argo CD calls a Rollout's timed pause Suspended too, and goes on doing so for a moment after it. */
function resumesItself(app: Application, view: View): boolean {
  const rollouts = rolloutsOf(app).flatMap((ref) => (view.get(ref) as ArgoRollout | undefined) ?? [])
  return (
    rollouts.some(({ status }) => status?.phase !== 'Healthy') &&
    rollouts.every((rollout) => !pauseOf(rollout)?.needsPerson)
  )
}

/** The verdict once what we await has been applied. */
function byHealth(app: Application, view: View, synced: string, parts: Ref[]): Health {
  const health = app.status?.health?.status ?? 'Unknown'
  const message = `${synced}, ${String(health).toLowerCase()}`
  if (health === 'Healthy') return { state: 'ready', message, parts }
  if (health === 'Suspended' && !resumesItself(app, view)) return { state: 'paused', message, parts }
  return { state: 'progressing', message, parts, problems: health === 'Degraded' ? [degradation(app)] : [] }
}

/** The status may still be from before the operation's end. Both times count whole seconds, so a tie gets a moment. */
function awaitComparison(app: Application, waitedMs: number, mindTie: boolean): Health | undefined {
  const { reconciledAt = '', operationState } = app.status ?? {}
  const { startedAt = '', finishedAt = '', operation } = operationState ?? {}
  if (!finishedAt || operation?.sync?.dryRun) return undefined
  if (reconciledAt < finishedAt) return { state: 'progressing', message: COMPARING }
  if (reconciledAt > finishedAt || !mindTie) return undefined
  return waitBriefly(COMPARING, waitedMs, (Date.parse(finishedAt) - Date.parse(startedAt) || 0) + SETTLE_MS)
}

/** A revision other than the one that it follows was synced on purpose, so it ends out of sync. */
function judgeHeldBack(app: Application, view: View, { syncResult }: OperationState, waitedMs: number): Health {
  const applied = new Set(itemsOf(syncResult?.resources).flatMap((one) => (one.status === 'Synced' ? nameOf(one) : [])))
  const resources = resourcesOf(app)
    .filter((resource) => applied.has(nameOf(resource)))
    .map((resource) => ({ ...resource, status: 'Synced', requiresPruning: false }))
  return (
    awaitComparison(app, waitedMs, true) ?? {
      ...byHealth(app, view, `synced to ${revisionText(syncResult)}`, partsAmong(app, resources)),
      notes: [`It is out of sync, as the revision that it follows is ${revisionText(app.status?.sync)}.`],
    }
  )
}

/** Git's order is unknown to us: a revision is later if ours was deployed before it, or if it arrived as we waited. */
function judgeOtherRevision(app: Application, pinned: Application, wanted: string): Health {
  const sync = app.status?.sync
  const wasDeployed = itemsOf(app.status?.history).some((entry) => hasRevision(entry, wanted))
  const wasKnown = isCompared(pinned) && ['Synced', 'OutOfSync'].includes(pinned.status?.sync?.status ?? '')
  if (wasDeployed || (wasKnown && !isSameRevision(pinned.status?.sync, sync))) {
    return superseded(`it has moved to ${revisionText(sync)}, not ${shorten(wanted)}`)
  }
  return { state: 'progressing', message: `at ${revisionText(sync)}, waiting for ${shorten(wanted)}` }
}

function judgeOperating(app: Application, isWanted: boolean): Health {
  const state = app.status?.operationState
  if (state?.phase !== 'Running' && state?.phase !== 'Terminating') {
    return { state: 'progressing', message: 'waiting for the sync to start' }
  }
  const message = `syncing ${revisionText(state.syncResult ?? state.operation?.sync)}`
  // Running with an end time is the wait before a retry.
  if (state.finishedAt) return { state: 'progressing', message, problems: [syncFailure(state, 'usually')] }
  // A wave can wait for good on a broken workload, so those applied so far are looked into.
  const isCurrent = isWanted && isCompared(app) && isSameRevision(state.syncResult, app.status?.sync)
  return {
    state: 'progressing',
    message: state.message ? `${message}: ${state.message}` : message,
    parts: isCurrent ? partsAmong(app, resourcesOf(app)) : [],
  }
}

function judgeOutOfSync(app: Application, wasSynced: boolean, isOurs: boolean): Health {
  const message = `out of sync with ${revisionText(app.status?.sync)}`
  const { prune, selfHeal } = app.spec?.syncPolicy?.automated ?? {}
  if (!syncsItself(app) && !isOurs)
    return { state: 'paused', message: `${message}, until someone syncs it`, problems: [AWAITS_SYNC] }
  const isStuck = !syncsItself(app) || (needsOnlyPruning(app) ? !prune : wasSynced && !selfHeal)
  return { state: 'progressing', message, problems: isStuck ? [leftOutOfSync(app)] : [] }
}

function judgeAbort(app: Application, pinned: Application): Health {
  const [state, before] = [app.status?.operationState, pinned.status?.operationState]
  return isOperating(app) && state?.startedAt === before?.startedAt
    ? { state: 'progressing', message: 'terminating the sync' }
    : { state: 'ready', message: 'no longer syncing' }
}

function verdict(app: Application, view: View, expected: Expectation<Application>): Health {
  const { operation, revision, pinned, waitedMs } = expected
  if (operation?.command === 'abort') return judgeAbort(app, pinned)
  if (annotationOf(app, REFRESH) !== undefined) return { state: 'progressing', message: COMPARING }
  const sync = app.status?.sync
  const last = app.status?.operationState ?? {}
  const isOurs = operation !== undefined && hasId(last.operation, operation.id)
  const isRollback = operation?.command === 'rollback'
  const isWanted = revision === undefined || follows(app, revision)
  if (isOperating(app)) return judgeOperating(app, isWanted && !isRollback)
  if (isRollback && !isOurs) return superseded('another sync came after the rollback')

  const isReal = !last.operation?.sync?.dryRun
  const isAboutThis = isReal && isSameRevision(last.syncResult, sync) && hasSpecSources(app, last.syncResult)
  const hasFailed = last.phase === 'Failed' || last.phase === 'Error'
  if (hasFailed && (isOurs || (isAboutThis && isWanted && isCompared(app)))) {
    return { state: 'failed', message: 'the sync failed', problems: [syncFailure(last, 'never')] }
  }
  const errors = errorsOf(app)
  if (errors.length > 0) return { state: 'progressing', message: 'Argo CD reports an error', problems: errors }
  if (!isCompared(app) || (sync?.status !== 'Synced' && sync?.status !== 'OutOfSync')) {
    return { state: 'progressing', message: COMPARING }
  }

  const isAsked = isOurs || (!isWanted && hasRevision(last.syncResult, revision))
  if (isAsked && isReal && last.phase === 'Succeeded' && !syncsItself(app) && !isAboutThis) {
    return judgeHeldBack(app, view, last, waitedMs)
  }
  if (!isWanted && !(isOurs && isAboutThis)) return judgeOtherRevision(app, pinned, revision)
  const isSynced = sync.status === 'Synced'
  const comparing = awaitComparison(app, waitedMs, !isSynced && isAboutThis)
  if (comparing) return comparing
  return isSynced
    ? byHealth(app, view, `synced to ${revisionText(sync)}`, partsAmong(app, resourcesOf(app)))
    : judgeOutOfSync(app, isAboutThis, isOurs && isAboutThis)
}

export const application: HealthRule<Application> = {
  needs: rolloutsOf,
  judge: (app, view, expected) => ({ ...verdict(app, view, expected), warnings: warningsOf(app) }),
}
