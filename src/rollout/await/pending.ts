// An object that was pending before this run, and that the run left unchanged, does not fail a release that works.
import { ANNOTATIONS } from '../../model/annotations.js'
import { valueAt } from '../../model/field.js'
import { INGRESS } from '../../model/group-kinds.js'
import type { Expectation, Health, View } from '../../model/health.js'
import { annotationOf, groupKindOf, isBuiltIn, type KubeObject } from '../../model/object.js'
import { podSpecsOf } from '../../model/pods.js'
import { knownKind, revisionKindOf } from '../../projects/projects.js'
import type { Awaited } from './subject.js'

/** An object of this age is no longer waiting for its first address or certificate. */
const OLD_MS = 3_600_000

/** False for a repeated first install, which changes nothing or fixes a workload that never had a ready pod. */
export function updatesWorkingRelease(all: Awaited[]): boolean {
  const existing = all.filter(
    ({ object }) =>
      revisionKindOf(groupKindOf(object)) &&
      valueAt(object, ['status', 'observedGeneration']) &&
      valueAt(object, ['spec', 'replicas']) !== 0,
  )
  const hadReadyPod = ({ object }: Awaited): boolean =>
    ['readyReplicas', 'numberReady'].some((field) => valueAt(object, ['status', field]))
  return all.some(({ written }) => written) && existing.length > 0 && existing.every(hadReadyPod)
}

/** Workloads, their controllers' objects and objects with `ready-when` are always awaited. */
function mayBeExcused({ rule }: Awaited, object: KubeObject, { groups, parts }: Health): boolean {
  if (annotationOf(object, ANNOTATIONS.readyWhen) !== undefined) return false
  if (isBuiltIn(object)) return ['Service', INGRESS].includes(groupKindOf(object))
  return !groups && !parts && !rule.needs && !knownKind(object).deployedImages && podSpecsOf(object).length === 0
}

/** The health of an object that is not awaited any longer; else undefined. */
export function excusePending(
  awaited: Awaited,
  object: KubeObject,
  health: Health,
  { view, expected, isUpdate }: { view: View; expected: Expectation; isUpdate: boolean },
): Health | undefined {
  if (health.state !== 'progressing' || expected.written || !mayBeExcused(awaited, object, health)) return undefined
  if (!isUpdate && !((expected.ageMs ?? 0) > OLD_MS)) return undefined
  if (awaited.rule.judge(awaited.object, view, expected).state !== 'progressing') return undefined
  const warning =
    'It is not ready. It was not before this run either, and the run did not change it, so it was not awaited.'
  return { state: 'applied', message: health.message, warnings: [warning] }
}
