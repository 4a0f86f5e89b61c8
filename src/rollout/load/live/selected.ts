// The live objects that `selector` matches.
import { isStatus } from '../../../cluster/api.js'
import { allOrFault, badInput, Fault } from '../../../model/fault.js'
import {
  CLAIM,
  CRON_JOB,
  DAEMON_SET,
  DEPLOYMENT,
  INGRESS,
  JOB,
  REPLICA_SET,
  STATEFUL_SET,
} from '../../../model/group-kinds.js'
import { groupOf, isBuiltIn, type KubeObject, type ResourceType } from '../../../model/object.js'
import type { Item } from '../../../plan/item.js'
import { isNonDeployHook } from '../../../plan/settings.js'
import { builtInType } from '../../reads.js'
import type { Session } from '../../session.js'
import { liveItem } from '../items.js'

const SELECTABLE = [DEPLOYMENT, STATEFUL_SET, DAEMON_SET, REPLICA_SET, JOB, CRON_JOB, 'Pod', 'Service', INGRESS, CLAIM]

/** A pod or a ReplicaSet stands for the workload that controls it. What a CronJob started is no part of a rollout. */
async function topOwnerOf(
  session: Session,
  type: ResourceType,
  object: KubeObject,
  seen: Set<string | undefined>,
): Promise<Item[]> {
  const { cluster, signal } = session
  const owner = object.metadata.ownerReferences?.find(({ controller }) => controller)
  if (owner?.kind === 'CronJob' || isNonDeployHook(object)) return []
  if (!owner || !(type.kind === 'Pod' || type.kind === 'ReplicaSet')) return [await liveItem(type, object)]
  if (seen.has(owner.uid)) return []
  seen.add(owner.uid)
  const ownerType = await cluster.discovery.resolve(owner.apiVersion, owner.kind, signal)
  const live =
    ownerType?.namespaced &&
    (await cluster.get(ownerType, { name: owner.name, namespace: object.metadata.namespace }, signal))
  return live ? topOwnerOf(session, ownerType, live, seen) : []
}

export async function fromSelector(session: Session, labelSelector: string): Promise<Item[]> {
  const { cluster, signal, namespace, journal } = session
  const list = async (type: ResourceType): Promise<{ type: ResourceType; object: KubeObject }[]> => {
    try {
      return (await cluster.list(type, { namespace, labelSelector }, signal)).map((object) => ({ type, object }))
    } catch (error) {
      if (isStatus(error, 400))
        throw badInput(
          `\`selector: ${labelSelector}\` is not a label selector.`,
          'Write it like `app=web,tier in (api,worker)`.',
        )
      if (!isStatus(error, 403, 404, 405, 503)) throw error
      if (isBuiltIn(type))
        journal.warn(`Could not see \`${type.plural}\`: listing them is forbidden, so none was awaited.`)
      return []
    }
  }
  const [builtIn, custom] = await Promise.all([
    allOrFault(SELECTABLE, async (groupKind) => list(await builtInType(session, groupKind))),
    cluster.discovery.namespaced(signal).then(({ types }) =>
      allOrFault(
        types.filter((type) => !isBuiltIn(type) && groupOf(type) !== 'metrics.k8s.io'),
        list,
      ),
    ),
  ])
  // An object that a controller made, such as a finished analysis, inherits the labels. Only its owner is judged.
  const matched = [
    ...builtIn.flat(),
    ...custom.flat().filter(({ object }) => !object.metadata.ownerReferences?.some(({ controller }) => controller)),
  ]
  const seen = new Set(matched.map(({ object }) => object.metadata.uid))
  const items = (await Promise.all(matched.map(({ type, object }) => topOwnerOf(session, type, object, seen)))).flat()
  if (items.length > 0) return items
  const title = `No workload in namespace \`${namespace}\` matches \`${labelSelector}\`.`
  throw new Fault({
    code: 'nothing-matched',
    title,
    remedy: 'Check the labels and the namespace, and that it is deployed before this step.',
  })
}
