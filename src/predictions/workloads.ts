// The objects whose pods are predicted, and what a run does to those pods.
import { isDeepStrictEqual } from 'node:util'
import { type FieldPath, valueAt } from '../model/field.js'
import { CRON_JOB, JOB, REPLICA_SET } from '../model/group-kinds.js'
import type { Pod, PodTemplate } from '../model/kinds.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import { asItWillBe, type Previewed } from '../plan/item.js'
import { replicasOf } from '../plan/replicas.js'
import { revisionKindOf } from '../projects/projects.js'

const TEMPLATE = ['spec', 'template']
const TEMPLATE_PATHS: Record<string, FieldPath> = {
  Pod: [],
  ReplicationController: TEMPLATE,
  [REPLICA_SET]: TEMPLATE,
  [JOB]: TEMPLATE,
  [CRON_JOB]: ['spec', 'jobTemplate', ...TEMPLATE],
}

/** Undefined for a kind that we do not know: its `containers` may be a mere patch, with variables of its own. */
export function templatePathOf(object: KubeObject): FieldPath | undefined {
  const groupKind = groupKindOf(object)
  return TEMPLATE_PATHS[groupKind] ?? (revisionKindOf(groupKind) ? TEMPLATE : undefined)
}

export function podTemplateOf(object: KubeObject | undefined): PodTemplate | undefined {
  const path = object && templatePathOf(object)
  const template = path && (valueAt(object, path) as PodTemplate | undefined)
  return Array.isArray(template?.spec?.containers) ? template : undefined
}

export function podField(workload: KubeObject, path: FieldPath = []): FieldPath {
  return [...(templatePathOf(workload) ?? []), 'spec', ...path]
}

export function isTask(object: KubeObject): boolean {
  return [JOB, CRON_JOB].includes(groupKindOf(object))
}

export function changesTemplate(item: Previewed): boolean {
  if (!item.live || item.replaces) return true
  return item.change !== 'unchanged' && !isDeepStrictEqual(podTemplateOf(item.live), podTemplateOf(asItWillBe(item)))
}

/** Whether this run makes it create a pod. */
export function startsPods(item: Previewed): boolean {
  const object = asItWillBe(item)
  const replicas = Number(replicasOf(object) ?? 1)
  if (replicas === 0 || groupKindOf(object) === CRON_JOB || valueAt(object, ['spec', 'suspend']) === true) return false
  return changesTemplate(item) || replicas > Number(replicasOf(item.live) ?? 1)
}

/** For a live workload. A ReplicaSet or a Job has its owner's name and a suffix. */
export function isPodOf({ metadata }: Pod, workload: KubeObject): boolean {
  const { name, namespace } = workload.metadata
  if (namespace !== metadata.namespace) return false
  if (workload.kind === 'Pod') return name === metadata.name
  const between = workload.kind === 'CronJob' ? 'Job' : revisionKindOf(groupKindOf(workload))?.replace(/\..*/, '')
  return (metadata.ownerReferences ?? []).some((owner) =>
    owner.kind === between ? owner.name.replace(/-[^-]+$/, '') === name : owner.uid === workload.metadata.uid,
  )
}
