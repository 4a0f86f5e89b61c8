// Why an Application does not become synced and healthy.
import { conditionsIn } from '../../health/custom/conditions.js'
import { itemsOf } from '../../model/field.js'
import type { Problem } from '../../model/health.js'
import type { Condition } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import type { Application, OperationState } from './application.js'
import { nameOf, resourcesOf } from './status.js'

function conditionsEnding(app: Application, suffix: string): Condition[] {
  return conditionsIn(app.status).filter(({ type }) => type.endsWith(suffix))
}

export function warningsOf(app: Application): string[] {
  return conditionsEnding(app, 'Warning').map(({ type, message }) => `${type}: ${message}`)
}

/** A repository that is down, or a project that is applied later, can heal. */
export function errorsOf(app: Application): Problem[] {
  return conditionsEnding(app, 'Error').map(({ type, message }) => ({
    code: 'application-error',
    key: type,
    healing: 'might',
    title: 'Argo CD reports an error.',
    detail: `${type}: ${message}`,
    remedy: "Check the Application's repository, path, revision, project and destination.",
    field: ['spec', app.spec?.sources ? 'sources' : 'source'],
  }))
}

export function syncFailure({ message, syncResult }: OperationState, healing: Problem['healing']): Problem {
  const failed = itemsOf(syncResult?.resources)
    .filter(({ status, hookPhase }) => status === 'SyncFailed' || hookPhase === 'Failed' || hookPhase === 'Error')
    .map((resource) =>
      String(message).includes(`${resource.message}`)
        ? `Failed: ${nameOf(resource)}`
        : `${nameOf(resource)}: ${resource.message}`,
    )
  return {
    code: 'sync-failed',
    healing,
    title: healing === 'never' ? 'The sync failed.' : 'The sync failed, and Argo CD will try it again.',
    detail: [message, ...failed].filter(Boolean).join('\n'),
    remedy: 'Push a fix, or run `command: sync` to try this revision again.',
  }
}

export function degradation(app: Application): Problem {
  const degraded = resourcesOf(app)
    .filter(({ health }) => health?.status === 'Degraded')
    .map((resource) => `${nameOf(resource)}: ${resource.health?.message ?? 'Degraded'}`)
  return {
    code: 'degraded',
    healing: 'might',
    title: 'Argo CD calls it degraded.',
    detail: [app.status?.health?.message, ...degraded].filter(Boolean).join('\n') || undefined,
    remedy: 'Fix the resource that Argo CD marks as degraded, or run `command: rollback`.',
  }
}

export const AWAITS_SYNC: Problem = {
  code: 'paused',
  healing: 'usually',
  title: 'It is out of sync, and does not sync by itself.',
  remedy: 'Use `command: sync`, or set `syncPolicy.automated`.',
  field: ['spec', 'syncPolicy'],
}

export function needsOnlyPruning(app: Application): boolean {
  const differing = resourcesOf(app).filter(({ status }) => status === 'OutOfSync')
  return differing.length > 0 && differing.every(({ requiresPruning }) => requiresPruning)
}

/** It is out of sync, and Argo CD will do nothing more about that. */
export function leftOutOfSync(app: Application): Problem {
  const differing = resourcesOf(app).filter(({ status }) => status === 'OutOfSync')
  const onlyPruning = needsOnlyPruning(app)
  return {
    code: 'out-of-sync',
    healing: 'might',
    title: onlyPruning
      ? 'It stays out of sync, because objects that left git are not pruned.'
      : 'It is out of sync, though this revision was synced already.',
    detail: listSome(differing.map(nameOf), 10) || undefined,
    remedy: onlyPruning
      ? 'Delete them, or set `syncPolicy.automated.prune`.'
      : 'Something changes these objects after the sync. List its fields in `ignoreDifferences`, or set `selfHeal`.',
    field: ['spec', 'syncPolicy'],
  }
}
