// Which objects take which operation, and what must be read to plan it.
import type { Application } from '../../model/controllers/application.js'
import type { ArgoRollout } from '../../model/controllers/argo-rollout.js'
import { isMarkedByKruise, type KruiseRollout, workloadOf } from '../../model/controllers/kruise.js'
import { Fault } from '../../model/fault.js'
import { APPLICATION, ARGO_ROLLOUT, HISTORY_KINDS, KRUISE_ROLLOUT } from '../../model/group-kinds.js'
import type { Interest } from '../../model/health.js'
import { groupKindOf, isDeleting, type KubeObject, labelOf, type Ref, refOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { operateApplication } from './application.js'
import { operateArgoRollout } from './argo-rollout.js'
import { type Operation, refusal, type Request } from './operation.js'
import { operateWorkload } from './workload.js'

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
  const history = HISTORY_KINDS[groupKindOf(object)]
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
  return HISTORY_KINDS[groupKind] ? operateWorkload(object, request, around) : undefined
}

/** Undefined where the command means nothing for such an object. Throws a Fault to refuse. */
export function planOperation(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  const operation = operationFor(object, request, around)
  if (operation && isDeleting(object)) throw refusal(object, 'It is being deleted.', 'Deploy it again once it is gone.')
  return operation
}
