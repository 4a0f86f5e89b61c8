// Kubernetes copies a workload's change cause to its new revision, and `kubectl rollout history` shows it.
import { BOOKKEEPING, CHANGE_CAUSE } from '../model/annotations.js'
import { annotationOf, groupKindOf, type KubeObject, withAnnotation } from '../model/object.js'
import { templateOf } from '../model/pods.js'
import { revisionKindOf } from '../projects/projects.js'
import type { Previewed } from './item.js'
import { changesTemplate } from './restarts.js'

const OURS = /^Deployed (\S+Z)/

export function changeCauseFor(startedAt: Date, { commit, actor }: { commit?: string; actor?: string } = {}): string {
  return `Deployed ${startedAt.toISOString()}${commit ? ` from commit ${commit}` : ''}${actor ? ` by ${actor}` : ''}`
}

/** When the deploy began that last changed its pod template, if that was ours. */
export function rolledAt(workload: KubeObject | undefined): string | undefined {
  return OURS.exec(annotationOf(workload, CHANGE_CAUSE) ?? '')?.[1]
}

/** `object` has the item's restart tokens. A workload that does not roll keeps its cause, so that nothing is written. */
export function withChangeCause(item: Previewed, object: KubeObject, cause: string): KubeObject {
  const { live } = item
  if (!revisionKindOf(groupKindOf(object)) || annotationOf(object, CHANGE_CAUSE) !== undefined) return object
  const tokensOn = (workload: KubeObject): unknown =>
    templateOf(workload)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]
  const rolls = !live || !item.preview || changesTemplate(item) || tokensOn(object) !== tokensOn(live)
  return withAnnotation(object, CHANGE_CAUSE, rolls ? cause : rolledAt(live) && annotationOf(live, CHANGE_CAUSE))
}

/** The commit that these live workloads were last rolled for, if they all run it. */
export function commitOf(workloads: KubeObject[]): string | undefined {
  const isRolledOut = ({ status }: KubeObject): boolean => {
    const { replicas, readyReplicas, updatedReplicas } = (status ?? {}) as Record<string, number | undefined>
    return replicas === readyReplicas && replicas === updatedReplicas
  }
  const causes = workloads.flatMap((each) => (rolledAt(each) ? (annotationOf(each, CHANGE_CAUSE) ?? []) : []))
  return workloads.every(isRolledOut) ? / from commit (\w+)/.exec(causes.sort().at(-1) ?? '')?.[1] : undefined
}
