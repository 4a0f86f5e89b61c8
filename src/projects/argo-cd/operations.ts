// Driving an Argo CD Application as its API server does: by writing `operation`.
import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER } from '../../model/annotations.js'
import { itemsOf } from '../../model/field.js'
import { annotationOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { mergeWrite, type Operation, refusal, type Request, type Write } from '../../operations/operation.js'
import {
  type Application,
  follows,
  hasId,
  hasRevision,
  isOperating,
  OPERATION_ID,
  REFRESH,
  REFRESH_PATCH,
  revisionsOf,
  type Sourced,
  sourcesOf,
  syncsItself,
} from './application.js'
import { isCompared, resourcesOf } from './status.js'

const AUTO_SYNC = 'Turn off `syncPolicy.automated` first, or revert the commit in git.'

function assertIdle(app: Application): void {
  if (isOperating(app)) {
    throw refusal(app, 'Another sync is under way.', 'Await it with `command: wait`, or end it with `command: abort`.')
  }
}

function startSync(app: Application, id: string, sync: object, retry?: unknown): Write<Application> {
  const operation = {
    initiatedBy: { username: FIELD_MANAGER },
    info: [{ name: OPERATION_ID, value: id }],
    // The controller does not take these from the spec by itself.
    sync: { ...sync, syncOptions: app.spec?.syncPolicy?.syncOptions },
    retry,
  }
  const state = (live: Application): unknown => [isOperating(live), live.status?.operationState?.startedAt]
  return {
    ...mergeWrite(app, { operation, status: { operationState: null } }, { subject: ({ spec }) => spec, state }),
    landed: (live) => hasId(live.operation, id) || hasId(live.status?.operationState?.operation, id),
  }
}

function revisionsFor(app: Application, revision: string | undefined): Sourced {
  if (revision === undefined) return {}
  if (syncsItself(app) && !follows(app, revision)) {
    const title = `It syncs by itself, and \`${revision}\` is not the revision that it follows.`
    throw refusal(app, title, 'Use `command: wait` to await that revision, or turn off `syncPolicy.automated`.')
  }
  const sources = itemsOf(app.spec?.sources)
  if (sources.length === 0) return { revision }
  const repositories = new Set(sources.flatMap(({ chart, repoURL }) => (chart ? [] : repoURL)))
  if (repositories.size !== 1) {
    const title = 'Its sources are not in exactly one git repository, so `revision` does not say which is meant.'
    throw refusal(app, title, 'Leave out `revision`, or set `targetRevision` on the source.')
  }
  return { revisions: sources.map(({ chart, targetRevision = '' }) => (chart ? targetRevision : revision)) }
}

function syncTo(app: Application, id: string, what: object, summary = 'syncing'): Operation {
  return { summary, writes: [startSync(app, id, what, app.spec?.syncPolicy?.retry)] }
}

/** Argo CD checks `allowEmpty` only before its own syncs. A sync that we ask for would prune everything. */
function needsEmptyCheck({ spec }: Application): boolean {
  const { prune, allowEmpty } = spec?.syncPolicy?.automated ?? {}
  return Boolean(prune) && !allowEmpty
}

/** For an Application that Argo CD has just compared with its source. */
function syncCompared(app: Application, { id, revision }: Request): Operation {
  const wanted = revisionsFor(app, revision)
  if (!needsEmptyCheck(app)) return syncTo(app, id, { ...wanted, prune: app.spec?.syncPolicy?.automated?.prune })
  const compared = app.status?.sync
  const isKnown = isCompared(app) && (compared?.status === 'Synced' || compared?.status === 'OutOfSync')
  if (!isKnown || (revision !== undefined && !follows(app, revision))) {
    return syncTo(app, id, wanted, 'syncing without pruning, as Argo CD has not compared this revision')
  }
  const resources = resourcesOf(app)
  if (resources.length > 0 && resources.every(({ requiresPruning }) => requiresPruning)) {
    throw refusal(
      app,
      'Its source holds no manifests, so a sync would delete all of its objects.',
      "Check the source's `path` and revision. To delete them all, set `syncPolicy.automated.allowEmpty`.",
    )
  }
  // The sync names the commit that was checked, because the branch may move again.
  return syncTo(app, id, { revision: compared.revision, revisions: compared.revisions, prune: true })
}

/** Where the decision depends on what the source holds now, Argo CD is first asked to look at it. */
function sync(app: Application, request: Request): Operation {
  const mayLag = syncsItself(app) && request.revision !== undefined && !follows(app, request.revision)
  if (!needsEmptyCheck(app) && !mayLag) return syncCompared(app, request)
  const refresh: Write = {
    object: app,
    patchFor: () => ({ format: 'merge', body: REFRESH_PATCH }),
    isDue: () => true,
    landed: () => false,
  }
  const plan = (live: Application): Operation | undefined => {
    if (annotationOf(live, REFRESH) !== undefined) return undefined
    const hasBegun =
      isOperating(live) || live.status?.operationState?.startedAt !== app.status?.operationState?.startedAt
    if (hasBegun && syncsItself(live)) return { summary: 'Argo CD has begun to sync it', writes: [] }
    assertIdle(live)
    return syncCompared(live, request)
  }
  return { summary: 'asking Argo CD to compare it with its source', writes: [refresh], next: { object: app, plan } }
}

function rollBack(app: Application, { id, revision: wanted }: Request): Operation {
  if (syncsItself(app)) throw refusal(app, 'It syncs by itself, which would undo a rollback.', AUTO_SYNC)
  const history = itemsOf(app.status?.history)
  // A sync that failed leaves no entry, and then the last one is what came before.
  const hasFailed = ['Failed', 'Error'].includes(app.status?.operationState?.phase ?? '')
  const entry =
    wanted === undefined
      ? history
          .slice(0, hasFailed ? undefined : -1)
          .findLast((one) => hasFailed || !isSameDeployment(one, history.at(-1)))
      : history.findLast((one) => String(one.id) === wanted || hasRevision(one, wanted))
  if (!entry || sourcesOf(entry).length === 0) {
    const ids = listSome(history.map((one) => String(one.id)).reverse(), 10)
    throw wanted === undefined
      ? refusal(app, 'It has no earlier deployment to go back to.', 'Use `command: sync` with a `revision`.')
      : refusal(
          app,
          `Its history has no \`${wanted}\`.`,
          `Give a commit that it deployed, or a history id: ${ids || 'it has none'}.`,
        )
  }
  const { revision, revisions, source, sources } = entry
  const deployed = sources?.length ? { revisions, sources } : { revision, source }
  return {
    summary: `rolling back to history id ${entry.id ?? 0}`,
    writes: [startSync(app, id, { ...deployed, syncStrategy: { apply: {} } })],
  }
}

/** Syncing one revision twice makes two entries. */
function isSameDeployment(a: Sourced, b: Sourced | undefined): boolean {
  return isDeepStrictEqual([revisionsOf(a), sourcesOf(a)], [revisionsOf(b), sourcesOf(b)])
}

function terminate(app: Application): Operation {
  const phase = app.status?.operationState?.phase
  if (!isOperating(app) || phase === 'Terminating') return { summary: 'no sync is left to terminate', writes: [] }
  if (phase !== 'Running') throw refusal(app, 'Its sync has not started yet.', 'Run this again in a moment.')
  const write = mergeWrite(
    app,
    { status: { operationState: { phase: 'Terminating' } } },
    {
      subject: ({ status }) => status?.operationState?.startedAt,
      state: ({ status }) => status?.operationState?.phase,
    },
  )
  return { summary: 'terminating its sync', writes: [write] }
}

export function operateApplication(app: Application, request: Request): Operation | undefined {
  if (request.command === 'abort') return terminate(app)
  if (request.command !== 'sync' && request.command !== 'rollback') return undefined
  assertIdle(app)
  return request.command === 'sync' ? sync(app, request) : rollBack(app, request)
}
