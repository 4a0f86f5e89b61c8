// `command: rollback` and `rollback: true` for a Helm release.
import { Fault } from '../../model/fault.js'
import { idOf } from '../../model/object.js'
import type { Report } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { assertImages } from '../../plan/images.js'
import { idsOf, objectsOf, type Previewed } from '../../plan/item.js'
import { isOfHelmRelease } from '../../projects/helm/annotations.js'
import { isGood, LOCK, type Lock, noteOf, revisionBefore } from '../../projects/helm/labels.js'
import { contentOf, isServerSide, type Revision } from '../../projects/helm/storage.js'
import { Executor } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { type Outcome, outcomeOfError } from '../outcome.js'
import { rollbackSession } from '../release/rollback.js'
import type { Session } from '../session.js'
import { flagsFor, makeWay, runChange } from './change.js'
import { hasGrown, judgeDropped, withLiveSizes } from './data.js'
import { Helm } from './helm.js'
import { shouldWait } from './hooks.js'
import { hooksFor, isTask, itemsOfRelease, manifestsIn, toItems } from './items.js'
import { previewHooks, previewOrdinary } from './preview.js'
import { editRevision, existing, lockFor, readRevisions, unlockedRevisions } from './revisions.js'
import { helmStep } from './step.js'
import { maskEnvValues } from './values.js'

/** Helm refuses to go back to an object that exists but is not in the latest manifest, such as a claim that was kept. */
async function declare(session: Session, latest: Revision, unlisted: Previewed[]): Promise<void> {
  if (unlisted.length === 0) return
  const content = contentOf(latest)
  const documents = unlisted.map(({ object: { apiVersion, kind, metadata } }) => {
    const identity = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } }
    return `\n---\n${JSON.stringify(identity)}\n`
  })
  await editRevision(session, latest, {}, { ...content, manifest: [content.manifest, ...documents].join('') })
}

/** `beganMs` is when the session's `timeout` began to run. */
async function goBack(
  run: Session,
  helm: Helm,
  revisions: Revision[],
  target: Revision,
  beganMs = 0,
): Promise<Outcome> {
  const origin = { ...run.host.origin, commit: noteOf(target).commit }
  const session = { ...run, options: { ...run.options, revision: undefined }, host: { ...run.host, origin } }
  const [latest, release] = [existing(session, revisions), contentOf(target)]
  for (const revision of [latest, target]) maskEnvValues(session, revision)
  const [major, wanted, earlier] = await Promise.all([
    helm.majorVersion(),
    itemsOfRelease(session, release),
    toItems(session, manifestsIn(contentOf(latest).manifest)),
  ])
  assertImages(objectsOf(wanted.ordinary), session.options.images)
  const [previewed, hooks, removal] = await Promise.all([
    previewOrdinary(session, wanted.ordinary, earlier),
    previewHooks(session, hooksFor(wanted.hooks, 'rollback')),
    judgeDropped(session, earlier, objectsOf(wanted.ordinary)),
  ])
  // An old value may have come from a secret that this step does not know, and so cannot mask.
  const ordinary = previewed.map((item) => ({
    ...item,
    diff: undefined,
    change: hasGrown(item) ? ('unchanged' as const) : item.change,
  }))
  const grown = previewed.filter(hasGrown)
  const resized = grown.length > 0 ? withLiveSizes(release, grown) : undefined
  for (const { object } of grown) session.journal.note('It keeps its size, since a claim cannot shrink.', object)
  const own = { name: session.options.release ?? '', namespace: session.namespace }
  const listed = new Set(idsOf(earlier))
  const unlisted = ordinary.filter(
    ({ object, live }) => live && isOfHelmRelease(live, own) && !listed.has(idOf(object)),
  )

  const lock = lockFor(session, revisions, beganMs + session.options.timeout - session.elapsed())
  const foreseen = { ordinary, hooks, action: 'rollback' } as const
  const waits = shouldWait(foreseen)
  const flags = flagsFor(session, revisions, { major, waits, isServerSide: isServerSide(release) })
  const args = ['rollback', session.options.release ?? '', String(target.number), ...flags]
  const helmRun = { ...foreseen, helm, args, removal, waits, lock, release }
  const steps: PlanStep[] = [
    { type: 'check', run: (now) => Promise.all([makeWay(now, helmRun, revisions), declare(now, latest, unlisted)]) },
    // `helm rollback` takes no labels, but copies those of its target.
    { type: 'check', run: (now) => editRevision(now, target, { [LOCK]: lock.value }, resized) },
    helmStep(`Go back to revision ${target.number}`, helmRun),
  ]
  const executor = new Executor(session)
  executor.watch([...ordinary, ...hooks.filter(isTask)])
  return (await runChange(session, executor, { steps, items: ordinary }, lock)).outcome
}

export async function rollBackChart(session: Session, helm: Helm): Promise<Outcome> {
  const { revision: wanted } = session.options
  const revisions = await unlockedRevisions(session)
  existing(session, revisions)
  const good = revisions.filter((revision) => isGood(revision, session.cluster.now()))
  const target =
    wanted === undefined
      ? revisionBefore(revisions, session.cluster.now())
      : good.find(({ number }) => String(number) === wanted)
  if (target) return goBack(session, helm, revisions, target)
  const numbers = listSome(
    good.map(({ number }) => String(number)),
    10,
  )
  throw new Fault({
    code: 'operation-refused',
    title: `The release has no ${wanted === undefined ? 'earlier good revision to go back to' : `good revision \`${wanted}\``}.`,
    remedy: `Its good revisions are: ${numbers || 'none'}. See \`command: history\`, or deploy the version that you want.`,
  })
}

/** `lock` is that of the run that failed. */
export async function rollBackFailure(run: Session, helm: Helm, lock: Lock): Promise<Report['rollback']> {
  const session = rollbackSession({ ...run, options: { ...run.options, images: [] } })
  const { journal } = session
  const beganMs = session.elapsed()
  const attempt = async (): Promise<Outcome | undefined> => {
    const revisions = await readRevisions(session)
    const own = revisions.findIndex(({ labels }) => labels[LOCK] === lock.value)
    if (own < 0) return void journal.note('There was nothing to roll back.')
    if (own > 0 || revisions[1]?.labels[LOCK] === lock.value) {
      journal.warn('Nothing was rolled back, because someone else has deployed since.')
      return { result: 'superseded' }
    }
    const target = revisions.slice(1).find((revision) => isGood(revision, session.cluster.now()))
    if (target) return goBack(session, helm, revisions, target, beganMs)
    return void journal.warn(
      'Nothing was rolled back: the release has no good revision, and is never uninstalled for a failure.',
    )
  }
  const outcome = await attempt().catch((error: unknown) => outcomeOfError(session, error))
  return outcome && { result: outcome.result, objects: outcome.objects ?? [], causes: outcome.causes ?? [] }
}
