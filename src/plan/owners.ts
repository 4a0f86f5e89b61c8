// Which objects the garbage collector would take together with an owner.
import { distinctBy, indexBy } from '../model/grouping.js'
import type { KubeObject } from '../model/object.js'

export class Owners {
  private readonly byUid: Map<string | undefined, KubeObject>
  private readonly byOwner: Map<string | undefined, KubeObject[]>

  /** Of two versions of one object, the first counts. */
  constructor(objects: KubeObject[]) {
    const live = distinctBy(objects, ({ metadata }) => metadata.uid).filter(({ metadata }) => metadata.uid)
    this.byUid = new Map(live.map((object) => [object.metadata.uid, object]))
    this.byOwner = indexBy(live, (object) => this.ownersOf(object))
  }

  /** The UIDs of its owners, and of theirs. */
  ownersOf(object: KubeObject): string[] {
    const direct = (each: KubeObject | undefined): string[] =>
      (each?.metadata.ownerReferences ?? []).map(({ uid }) => uid)
    const all = new Set(direct(object))
    for (const uid of all) for (const next of direct(this.byUid.get(uid))) all.add(next)
    return [...all]
  }

  dependentsOf(owner: KubeObject): KubeObject[] {
    return this.byOwner.get(owner.metadata.uid) ?? []
  }
}
