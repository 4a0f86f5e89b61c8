// The rows of a report: objects, failed pods and unbound claims.
import { claimProblem } from '../../diagnosis/storage.js'
import { runningOldPods } from '../../health/workload.js'
import { claimsOf, classNameOf } from '../../model/claims.js'
import { valueAt } from '../../model/field.js'
import { CLAIM } from '../../model/group-kinds.js'
import type { PodGroup, Problem, View } from '../../model/health.js'
import type { PersistentVolumeClaim, Pod } from '../../model/kinds.js'
import { displayName, groupKindOf, idOf, isDeleting, type KubeObject, type Ref, refOf } from '../../model/object.js'
import { isReady, podsIn, restartsOf, statusesOf } from '../../model/pods.js'
import type { FailedPod, ObjectReport, RevisionReport, UnboundPvc } from '../../model/report.js'
import { capitalize } from '../../model/words.js'
import { isDone, type Subject } from '../await/subject.js'

function statusOf(pod: Pod): string {
  if (isDeleting(pod)) return 'Terminating'
  if (pod.status?.phase === 'Succeeded') return 'Completed'
  const reasons = statusesOf(pod).map(
    ({ state }) =>
      state?.waiting?.reason ?? (state?.terminated?.exitCode === 0 ? undefined : state?.terminated?.reason),
  )
  return pod.status?.reason ?? reasons.find(Boolean) ?? pod.status?.phase ?? 'Pending'
}

function revisionRow({ name, isNew, pods }: PodGroup): RevisionReport {
  const rows = pods.map((pod) => ({
    name: pod.metadata.name,
    ready: isReady(pod) || pod.status?.phase === 'Succeeded',
    status: statusOf(pod),
    restarts: restartsOf(pod),
  }))
  return { name, isNew, pods: rows }
}

function hasOnlyOldPods(groups: PodGroup[] = []): boolean {
  return podsIn(groups, 'new').length === 0 && runningOldPods(groups).length > 0
}

function replicasWanted({ spec, status }: KubeObject, groups: PodGroup[] | undefined): number | undefined {
  const counts = { ...(status as object), replicas: valueAt(spec, ['replicas']) } as Record<string, number | undefined>
  // Its status counts ready pods that we may not list.
  const arePodsHidden = (counts.readyReplicas ?? counts.numberReady) && !groups?.some(({ pods }) => pods.length > 0)
  return groups && !arePodsHidden ? (counts.desiredNumberScheduled ?? counts.replicas) : undefined
}

export function identityOf({ kind, metadata }: KubeObject): Pick<ObjectReport, 'kind' | 'name' | 'namespace'> {
  return { kind, name: metadata.name, namespace: metadata.namespace }
}

/** `blamed` are the subjects that caused the run to fail. */
export function objectRow(subject: Subject, blamed: Set<Subject>, above: Subject[] = []): ObjectReport {
  const { object, health, startedMs, readyMs } = subject
  const parts = subject.parts
    .filter((part) => !above.includes(part))
    .map((part) => objectRow(part, blamed, [...above, subject]))
  const own = blamed.has(subject) && health.state !== 'superseded' ? 'failed' : health.state
  const worst = (['failed', 'progressing', 'paused'] as const).find((state) =>
    parts.some((part) => part.state === state),
  )
  return {
    ...identityOf(object),
    state: (own === 'ready' || worst === 'failed' ? worst : undefined) ?? own,
    message: health.message || undefined,
    startedMs: Math.round(startedMs),
    readyMs: readyMs === undefined ? undefined : Math.round(readyMs),
    oldVersionOnly: (health.state === 'ready' && (health.oldVersionOnly ?? hasOnlyOldPods(health.groups))) || undefined,
    replicas: replicasWanted(object, health.groups),
    revisions: health.groups?.map(revisionRow),
    parts: parts.length > 0 ? parts : undefined,
  }
}

/** A detail that may be a program's output is taken from the cause, where it has been masked or withheld. */
export function failedPodRow(subject: Subject, problem: Problem, shownDetail: string | undefined): FailedPod[] {
  const { code, pod, container, reason, detail, title, detailIsOutput } = problem
  // A pod that runs without a fault, as a slow Job's does, is named only for its log.
  if (!pod || (code === 'not-ready' && isReady(pod))) return []
  const status = statusesOf(pod).find(({ name }) => name === container)
  const message = (detailIsOutput ? shownDetail : detail) ?? title.replaceAll('`', '')
  const { name, namespace = '' } = pod.metadata
  const restarts = status?.restartCount ?? restartsOf(pod)
  return [
    {
      namespace,
      pod: name,
      container,
      reason: reason ?? statusOf(pod),
      message,
      restarts,
      node: pod.spec?.nodeName,
      workload: displayName(subject.object),
    },
  ]
}

function claimRow(ref: Ref, neededBy: string[], view: View): UnboundPvc[] {
  const claim = view.get(ref) as PersistentVolumeClaim | undefined
  const row = { namespace: ref.namespace ?? '', claim: ref.name, neededBy }
  if (!claim) return view.sees(CLAIM, ref.namespace) ? [{ ...row, phase: 'Missing', why: 'It does not exist.' }] : []
  if (claim.status?.phase === 'Bound') return []
  const problem = claimProblem(claim, view)
  const why = problem?.why.replaceAll('`', '') ?? 'it waits for a pod that uses it to get a node'
  const detail = problem?.code === 'provisioning-failed' ? ` ${problem.detail}` : ''
  const size = claim.spec?.resources?.requests?.storage
  return [
    {
      ...row,
      phase: claim.status?.phase ?? 'Pending',
      storageClass: classNameOf(claim),
      size,
      why: `${capitalize(why)}.${detail}`,
    },
  ]
}

export function unboundClaimRows(subjects: Subject[], view: View): UnboundPvc[] {
  const claims = new Map<string, { ref: Ref; users: Set<string> }>()
  const entry = (ref: Ref): Set<string> => {
    const known = claims.get(idOf(ref)) ?? { ref, users: new Set<string>() }
    claims.set(idOf(ref), known)
    return known.users
  }
  for (const { object, health } of subjects.filter((subject) => !isDone(subject))) {
    if (groupKindOf(object) === CLAIM) entry(refOf(object))
    const waiting = podsIn(health.groups, 'new').filter((pod) => pod.status?.phase === 'Pending')
    for (const { ref } of waiting.flatMap(claimsOf)) entry(ref).add(displayName(object))
  }
  return [...claims.values()].flatMap(({ ref, users }) => claimRow(ref, [...users], view))
}
