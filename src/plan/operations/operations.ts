// Which objects take which operation, and what must be read to plan it.
import { Fault } from '../../model/fault.js'
import type { Interest } from '../../model/health.js'
import { groupKindOf, isDeleting, type KubeObject, labelOf, type Ref, refOf } from '../../model/object.js'
import { APPLICATION, type Application } from '../../model/controllers/application.js'
import { ARGO_ROLLOUT, type ArgoRollout } from '../../model/controllers/argo-rollout.js'
import { isMarkedByKruise, KRUISE_ROLLOUT, type KruiseRollout, workloadOf } from '../../model/controllers/kruise.js'
import { listSome } from '../../model/words.js'
import { operateApplication } from './application.js'
import { operateArgoRollout } from './argo-rollout.js'
import { type Operation, refusal, type Request } from './operation.js'
import { operateWorkload } from './workload.js'

const REVISIONS = 'ControllerRevision.apps'

/** The kind that keeps each workload's history. */
const HISTORY: Record<string, string> = {
  'Deployment.apps': 'ReplicaSet.apps',
  [ARGO_ROLLOUT]: 'ReplicaSet.apps',
  'StatefulSet.apps': REVISIONS,
  'DaemonSet.apps': REVISIONS,
  'CloneSet.apps.kruise.io': REVISIONS,
  'StatefulSet.apps.kruise.io': REVISIONS,
  'DaemonSet.apps.kruise.io': REVISIONS,
}

const TAKEN_BY: Record<Request['command'], string> = {
  promote: 'an Argo Rollout, or a workload under a Kruise Rollout',
  abort: 'an Argo Rollout, a workload under a Kruise Rollout, or an Argo CD Application',
  retry: 'an Argo Rollout',
  sync: 'an Argo CD Application',
  rollback: 'a workload that keeps revisions, or an Argo CD Application',
}

export function nothingToOperate({ command }: Request, objects: KubeObject[]): Fault {
  const title = `\`${command}\` means nothing for ${listSome(objects.map(labelOf))}.`
  return new Fault({ code: 'operation-refused', title, remedy: `Name ${TAKEN_BY[command]}.` })
}

/** A Kruise Rollout stands for its workload. */
export function subjectOf(object: KubeObject): Ref {
  return (groupKindOf(object) === KRUISE_ROLLOUT && workloadOf(object as KruiseRollout)) || refOf(object)
}

export function readsFor(object: KubeObject, { command }: Request): Interest[] {
  const { namespace } = object.metadata
  const history = HISTORY[groupKindOf(object)]
  if (!history) return []
  const isStaged = isMarkedByKruise(object)
  return [
    ...(isStaged && command !== 'rollback' ? [{ groupKind: KRUISE_ROLLOUT, namespace }] : []),
    ...(command === 'rollback' || (isStaged && command === 'abort') ? [{ groupKind: history, namespace }] : []),
  ]
}

function operationFor(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  const groupKind = groupKindOf(object)
  if (groupKind === APPLICATION) return operateApplication(object as Application, request)
  if (groupKind === ARGO_ROLLOUT) return operateArgoRollout(object as ArgoRollout, request, around)
  return HISTORY[groupKind] ? operateWorkload(object, request, around) : undefined
}

/** Undefined where the command means nothing for such an object. Throws a Fault to refuse. */
export function planOperation(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  const operation = operationFor(object, request, around)
  if (operation && isDeleting(object)) throw refusal(object, 'It is being deleted.', 'Deploy it again once it is gone.')
  return operation
}
