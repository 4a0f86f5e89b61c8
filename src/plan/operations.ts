// Which objects take which operation, and what must be read to plan it.
import { Fault } from '../model/fault.js'
import { valueAt } from '../model/field.js'
import type { Interest } from '../model/health.js'
import { displayName, groupKindOf, isDeleting, type KubeObject, type Ref, refOf } from '../model/object.js'
import { listSome } from '../model/words.js'
import { type Operation, refusal, type Request } from '../operations/operation.js'
import { restart } from '../operations/restart.js'
import { undo } from '../operations/template.js'
import { knownKind, PROJECTS, revisionKindOf } from '../projects/projects.js'

export class NothingToOperate extends Fault {}

export function nothingToOperate({ command }: Request, objects: KubeObject[]): Fault {
  const title = `\`${command}\` does not apply to ${listSome(objects.map(displayName))}.`
  const supported = [
    ...(command === 'rollback' ? ['a workload that keeps revisions'] : []),
    ...(command === 'restart' ? ['a Deployment, a StatefulSet or a DaemonSet'] : []),
    ...PROJECTS.flatMap(({ operates }) => operates?.[command] ?? []),
  ]
  return new NothingToOperate({ code: 'operation-refused', title, remedy: `Name ${supported.join(', or ')}.` })
}

/** An object that stages a workload's release stands for that workload. */
export function subjectOf(object: KubeObject): Ref {
  return knownKind(object).staged?.(object) ?? refOf(object)
}

export function readsFor(object: KubeObject, request: Request): Interest[] {
  const revisions = revisionKindOf(groupKindOf(object))
  if (!revisions || request.command === 'restart') return []
  const reads = PROJECTS.flatMap((project) => project.readsFor?.(object, request) ?? [])
  const goesBack = request.command === 'rollback' || (request.command === 'abort' && reads.length > 0)
  return goesBack ? [...reads, { groupKind: revisions, namespace: object.metadata.namespace }] : reads
}

function operationFor(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  for (const project of PROJECTS) {
    const operation = project.operate?.(object, request, around)
    if (operation) return operation
  }
  const { command } = request
  if ((command !== 'rollback' && command !== 'restart') || !revisionKindOf(groupKindOf(object))) return undefined
  if (valueAt(object.spec, ['paused']) === true)
    throw refusal(object, `It is paused, so a ${command} would not start.`, 'Set `spec.paused` to false first.')
  return command === 'rollback' ? undo(object, request, around) : restart(object, request.now())
}

/** Undefined where the command means nothing for such an object. Throws a Fault to refuse. */
export function planOperation(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  const operation = operationFor(object, request, around)
  if (operation && isDeleting(object)) throw refusal(object, 'It is being deleted.', 'Deploy it again once it is gone.')
  return operation
}
