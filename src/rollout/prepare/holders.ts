// Reads the live objects that tell whether a controller still holds the fields that it has written.
import { type GroupKind, idOf, type KubeObject, type Ref } from '../../model/object.js'
import { controllersOf } from '../../plan/owned-fields.js'
import { fetchIfAllowed, listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'

export interface Holders {
  objects: KubeObject[]
  /** The kinds of which `objects` has all. */
  listed: GroupKind[]
}

/** Costs no request unless a known controller has written to one of `lives`. */
export async function readHolders(session: Session, lives: KubeObject[]): Promise<Holders> {
  const scopes = new Map<string, Omit<Ref, 'name'>>()
  const named: Ref[] = []
  for (const live of lives) {
    const { namespace } = live.metadata
    for (const controller of controllersOf(live)) {
      scopes.set(idOf({ groupKind: controller.kind, namespace, name: '' }), { groupKind: controller.kind, namespace })
      named.push(...(controller.reads?.(live) ?? []))
    }
  }
  const list = async ({ groupKind, namespace }: Omit<Ref, 'name'>): Promise<[GroupKind, KubeObject[] | undefined]> => {
    const isServed = await session.cluster.discovery.preferred(groupKind, session.signal)
    return [groupKind, isServed && (await listIfAllowed(session, groupKind, namespace))]
  }
  const get = (ref: Ref): Promise<KubeObject | undefined> => fetchIfAllowed(session, ref)
  const [lists, others] = await Promise.all([Promise.all([...scopes.values()].map(list)), Promise.all(named.map(get))])
  return {
    objects: [...lists.flatMap(([, objects]) => objects ?? []), ...others.filter((each) => each !== undefined)],
    listed: lists.map(([kind]) => kind).filter((kind) => lists.every(([other, objects]) => other !== kind || objects)),
  }
}
