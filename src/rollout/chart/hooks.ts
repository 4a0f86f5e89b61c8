// What must be decided, checked or cleared so that Helm can run a chart's hooks.
import { Fault } from '../../model/fault.js'
import { itemsOf, valueAt } from '../../model/field.js'
import { CLAIM } from '../../model/group-kinds.js'
import type { Job, Pod } from '../../model/kinds.js'
import { displayName, groupKindOf, idOf, isJob, type KubeObject } from '../../model/object.js'
import { podSpecsOf } from '../../model/pods.js'
import { listSome } from '../../model/words.js'
import { idsOf, type Item, type Previewed } from '../../plan/item.js'
import { isAtWork } from '../../plan/jobs.js'
import { linkedAs, usedBy } from '../../plan/links.js'
import { isDeletedOn } from '../../projects/helm/annotations.js'
import { deadlineOf, isGood } from '../../projects/helm/labels.js'
import { baseOf, contentOf, type Revision } from '../../projects/helm/storage.js'
import { isDone } from '../await/subject.js'
import { RunState } from '../execute/state.js'
import { unreachedHookText } from '../prepare/notices.js'
import { podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'
import { judgeDropped } from './data.js'
import { hooksFor, isTask } from './items.js'
import { FAILED_AFTERWARDS } from './revisions.js'
import type { HelmRun } from './step.js'

/** Whether its pods use the hook, or have an init container that names it or waits for a migration that it is. */
function waitsFor(workload: KubeObject, hook: KubeObject): boolean {
  const { name } = hook.metadata
  const starters = podSpecsOf(workload).flatMap(({ spec }) => itemsOf(spec.initContainers))
  const isAwaitedBy = ({ name: own, command, args }: (typeof starters)[number]): boolean =>
    [command, args]
      .join()
      .split(/[^\w.-]+/)
      .includes(name) ||
    (/(wait|check).*migrat/.test(own) && name.includes('migrat'))
  return usedBy(workload).map(idOf).includes(idOf(hook)) || (isJob(hook) && starters.some(isAwaitedBy))
}

/**
 * We do the waiting, so Helm's `--wait` is only for a hook that should follow ready pods. Helm would wait for ever for
 * a claim that nothing mounts, a paused Deployment, pods that wait for the hook, or what we are told not to await.
 */
export function shouldWait({ ordinary, hooks, action }: Pick<HelmRun, 'ordinary' | 'hooks' | 'action'>): boolean {
  const after = hooksFor(hooks, action, ['post'])
  if (!after.some(isTask) || after.some(({ settings }) => settings.phase !== undefined)) return false
  if (after.some((hook) => ordinary.some((item) => waitsFor(item.object, hook.object)))) return false
  const users = ordinary.filter(({ object }) => object.kind !== 'CronJob')
  const mounted = new Set(users.flatMap(({ object }) => linkedAs(object, 'claim')).map(idOf))
  const isIdleClaim = ({ object, live }: Previewed): boolean =>
    groupKindOf(object) === CLAIM && !mounted.has(idOf(object)) && valueAt(live, ['status', 'phase']) !== 'Bound'
  return !ordinary.some((item) => !item.settings.wait || isIdleClaim(item) || valueAt(item.object, ['spec', 'paused']))
}

/** Without a name, Helm can neither delete a hook nor apply it on the server. */
export function assertNamed(hooks: Item[], isServerSide: boolean): void {
  const needsName = (hook: KubeObject): boolean =>
    isServerSide || isDeletedOn(hook, 'before-hook-creation') || isDeletedOn(hook, 'hook-succeeded')
  const causes = hooks
    .filter(({ object, isNameless }) => isNameless && needsName(object))
    .map((hook) => ({
      code: 'invalid-chart' as const,
      title: 'Helm cannot manage a hook that has only a `generateName`.',
      remedy: 'Give it a `name`. For a new one in each revision, end it in `{{ .Release.Revision }}`.',
      location: hook.locate(['metadata', 'generateName']),
    }))
  if (causes.length > 0) throw new Fault(causes)
}

/** A pre hook runs before Helm creates the ordinary objects. */
export function warnOfEarlyHooks({ journal }: Session, first: Item[], ordinary: Previewed[]): void {
  const later = new Set(idsOf(ordinary.filter(({ live }) => !live))).difference(new Set(idsOf(first)))
  for (const { object, locate } of first.filter(isTask)) {
    const names = usedBy(object).flatMap((ref) => (later.has(idOf(ref)) ? [displayName(ref)] : []))
    const text = `It uses ${listSome([...new Set(names)])}, which Helm creates only after this hook. Make that a hook too, with a lower weight.`
    if (names.length > 0) journal.warn(text, object, locate([]))
  }
}

/** After an install that Helm did not finish, it upgrades, and so never runs an install hook again. */
export function warnOfMissedHooks({ cluster, journal }: Session, hooks: Item[], revisions: Revision[]): void {
  const first = revisions.at(-1)
  if (first?.number !== 1 || !baseOf(revisions) || revisions.some((each) => isGood(each, cluster.now()))) return
  if (['Install complete', FAILED_AFTERWARDS].includes(contentOf(first).info.description ?? '')) return
  const due = hooksFor(hooks, 'upgrade')
  for (const { object, locate } of hooksFor(hooks, 'install').filter((hook) => isTask(hook) && !due.includes(hook))) {
    const text =
      'This install hook may never have succeeded: the install failed, and Helm now upgrades. To run it, use `command: delete` and deploy again, or make it an upgrade hook too.'
    journal.warn(text, object, locate([]))
  }
}

/** Where we stopped Helm, it could not follow the hooks' delete policies. The hooks would then block this run. */
export async function clearLeftHooks(session: Session, hooks: Previewed[], revisions: Revision[]): Promise<void> {
  const { cluster, signal, journal } = session
  if (!revisions.some((each) => deadlineOf(each) !== undefined && !isGood(each, cluster.now()))) return
  const left = hooks.filter(({ object, live }) => live && !isDeletedOn(object, 'before-hook-creation'))
  const { going } = await judgeDropped(session, left, [])
  const isRunning = async (live: KubeObject): Promise<boolean> =>
    isJob(live)
      ? isAtWork(live as Job, await podsOfJob(session, live as Job), true)
      : live.kind === 'Pod' && (live as Pod).status?.phase === 'Running'
  await Promise.all(
    going.map(async ({ type, object }) => {
      journal.activity = () => `waiting for the hook ${object.metadata.name} of an earlier run to end`
      await pollUntil(async () => {
        const live = await readLive(session, type, object.metadata)
        if (live?.metadata.uid !== object.metadata.uid) return true
        if (live && !(await isRunning(live))) await cluster.remove(type, object.metadata, { signal })
        return false
      }, signal)
      journal.say(`${journal.nameOf(object)} deleted: an earlier run left this hook behind`)
    }),
  )
}

export function warnOfUnreachedHooks({ journal }: Session, { hooks, action }: HelmRun, { waited }: RunState): void {
  const stuck = waited?.roots.find(
    (subject) => !isDone(subject) && !hooks.some(({ object }) => idOf(object) === idOf(subject.object)),
  )
  const unreached = hooksFor(hooks, action, ['post']).filter(isTask)
  if (!stuck?.awaited.isFollowed) return
  for (const { object, locate } of unreached) journal.warn(unreachedHookText(stuck.object), object, locate([]))
}
