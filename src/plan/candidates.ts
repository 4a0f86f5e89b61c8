// Which of the candidates for deletion go, and which stay because something needs them.
import { itemsOf } from '../model/field.js'
import { generatedKeysOf } from '../model/generated.js'
import { indexBy } from '../model/grouping.js'
import type { Job, Pod, StatefulSet } from '../model/kinds.js'
import { ourEntry } from '../model/managed-fields.js'
import {
  asRef,
  displayName,
  type GroupKind,
  groupKindOf,
  idOf,
  isDeleting,
  isJob,
  type KubeObject,
  type Ref,
} from '../model/object.js'
import { hasEnded } from '../model/pods.js'
import { listSome } from '../model/words.js'
import { isAtWork } from './jobs.js'
import { linkedAs, usedBy } from './links.js'
import { isByHand, managersOf } from './managers.js'
import { isWorkload } from './order.js'
import { Owners } from './owners.js'
import { askedToGo, isLastingClaim, type ReasonToKeep, ownReasonToKeep, REVISIONS } from './prune.js'

/** What the cluster shows around the objects that may be deleted. */
export interface Neighbours {
  /** The rest of the release, as it will be. */
  staying: KubeObject[]
  /** Live objects that may use a candidate or belong to one, with their owners. */
  others: KubeObject[]
  /** The kinds that could not be listed. */
  unreadable: GroupKind[]
  /** By a Secret's id: the claims whose data an earlier run found it to unlock. */
  unlocks?: Map<string, string[]>
  /** Whether the rollout is over. Until then, the old pods of the release are expected to be replaced. */
  isRolledOut?: boolean
}

export interface Judgement {
  kept: Map<KubeObject, ReasonToKeep>
  /** Those that go, but must leave their dependents behind. */
  orphaning: Set<KubeObject>
}

/** Whether the owner adopted it. Times count in whole seconds, so within one second, it tells who wrote the object. */
function wasThereBefore(dependent: KubeObject, owner: KubeObject): boolean {
  // A workload that was deleted and made again adopts its own earlier pods and revisions.
  if (['Pod', ...REVISIONS].includes(groupKindOf(dependent))) return false
  const [own = '', owners = ''] = [dependent, owner].map(({ metadata }) => metadata.creationTimestamp)
  return own === owners ? managersOf(dependent).some(isByHand) : own < owners
}

/** A claim is found by its name, and a StatefulSet's claims by the name that they share: `data-db-*`. */
function keysOfClaim({ metadata: { namespace, name } }: KubeObject): string[] {
  return [name, name.replace(/-\d+$/, '-*')].map((each) => `${namespace}/${each}`)
}

/** The names, as `keysOfClaim` has them, of the claims that hold a workload's data. */
function claimNamesOf(workload: KubeObject): string[] {
  const templates = itemsOf((workload as StatefulSet).spec?.volumeClaimTemplates)
  return [
    ...linkedAs(workload, 'claim').map(({ name }) => name),
    ...templates.map(({ metadata }) => `${metadata?.name}-${workload.metadata.name}-*`),
  ]
}

/** A ClusterIssuer names its Secret without a namespace, and which one its controller takes cannot be seen. */
function namesFor(target: KubeObject | Ref): string[] {
  const ref = asRef(target)
  return [ref, ...(ref.groupKind === 'Secret' ? [{ ...ref, namespace: undefined }] : [])].map(idOf)
}

class Judge {
  private readonly kept = new Map<KubeObject, ReasonToKeep>()
  private readonly owners: Owners
  private readonly byId: Map<string, KubeObject>
  private readonly wanted: Set<string>
  private readonly stayingUids: Set<string | undefined>
  /** The ids of the objects that stay, and of the Secrets that those produce. */
  private readonly provided: Set<string>
  /** By the id of a ConfigMap or Secret: the candidates that read it. */
  private readonly readers: Map<string, KubeObject[]>

  constructor(
    private readonly candidates: KubeObject[],
    private readonly neighbours: Neighbours,
  ) {
    const { staying, others } = neighbours
    this.owners = new Owners([...candidates, ...others, ...staying])
    this.byId = new Map(candidates.map((each) => [idOf(each), each]))
    this.wanted = new Set(staying.map(idOf))
    this.stayingUids = new Set(staying.map(({ metadata }) => metadata.uid))
    this.provided = new Set([...this.wanted, ...staying.flatMap((each) => linkedAs(each, 'product')).map(idOf)])
    this.readers = indexBy(candidates, (each) => linkedAs(each, 'config').map(idOf))
  }

  private get going(): KubeObject[] {
    return this.candidates.filter((object) => !this.kept.has(object))
  }

  /** Whether the garbage collector must not take this dependent with its owner. */
  private mustOutlive(dependent: KubeObject, owner: KubeObject): boolean {
    if (this.provided.has(idOf(dependent))) return true
    const candidate = this.byId.get(idOf(dependent))
    return candidate ? this.kept.has(candidate) : ourEntry(dependent) !== undefined || wasThereBefore(dependent, owner)
  }

  private isOrphaning(owner: KubeObject): boolean {
    return this.owners.dependentsOf(owner).some((dependent) => this.mustOutlive(dependent, owner))
  }

  /** All that would be left if nothing more were kept. */
  private remaining(): KubeObject[] {
    const collected = new Set(
      this.going.flatMap((owner) => (this.isOrphaning(owner) ? [] : this.owners.dependentsOf(owner).map(idOf))),
    )
    const others = this.neighbours.others.filter((each) => {
      const id = idOf(each)
      return (
        !this.wanted.has(id) && !this.byId.has(id) && !collected.has(id) && !isDeleting(each) && !hasEnded(each as Pod)
      )
    })
    return [...this.neighbours.staying, ...this.kept.keys(), ...others]
  }

  /** An old revision or a finished Job needs its config, in case it runs again, and nothing else. */
  private isRetired(user: KubeObject): boolean {
    if (isJob(user)) return !this.wanted.has(idOf(user)) && !isAtWork(user as Job, undefined, false)
    const ownerUids = this.owners.ownersOf(user)
    if (REVISIONS.includes(groupKindOf(user))) return ownerUids.length > 0
    return !this.neighbours.isRolledOut && isWorkload(user) && ownerUids.some((uid) => this.stayingUids.has(uid))
  }

  private needsOf(user: KubeObject): string[] {
    const refs = usedBy(user)
    const needed = this.isRetired(user) ? refs.filter(({ groupKind }) => /^(ConfigMap|Secret)$/.test(groupKind)) : refs
    return needed.map(idOf)
  }

  /** An object is also in use through what would go with it, such as the Secret of a SealedSecret. */
  private inUse(object: KubeObject, users: Map<string, KubeObject[]>): ReasonToKeep | undefined {
    const children = this.owners
      .dependentsOf(object)
      .filter((each) => !this.mustOutlive(each, object) && !this.byId.has(idOf(each)))
    const made = [...linkedAs(object, 'product'), ...children].filter((each) => !this.provided.has(idOf(each)))
    const userOf = (each: KubeObject | Ref): KubeObject | undefined =>
      namesFor(each).flatMap((id) => users.get(id) ?? [])[0]
    const used = [object, ...made].find(userOf)
    const user = used && userOf(used)
    if (!user) return undefined
    const what = used === object ? 'it' : `its ${displayName(used)}`
    return { reason: `${displayName(user)} still uses ${what}`, until: 'unused' }
  }

  /** For a generated password: the claims of the candidates that read it. Their data cannot be opened without it. */
  private claimsUnlockedBy(secret: KubeObject, claims: Map<string, KubeObject[]>): string[] {
    if (askedToGo(secret) || generatedKeysOf(secret).length === 0) return []
    const known = this.neighbours.unlocks?.get(idOf(secret)) ?? []
    const names = [...known, ...(this.readers.get(idOf(secret)) ?? []).flatMap(claimNamesOf)]
    const found = names.flatMap((name) => claims.get(`${secret.metadata.namespace}/${name}`) ?? [])
    return [...new Set(found.map(({ metadata }) => metadata.name))].sort()
  }

  /** Keeps what the remaining objects need. Returns whether that was anything new. */
  private keepNeeded(): boolean {
    const before = this.kept.size
    const remaining = this.remaining()
    const users = indexBy(remaining, (user) => this.needsOf(user))
    const claims = indexBy(remaining, (each) => (isLastingClaim(each) && !askedToGo(each) ? keysOfClaim(each) : []))
    for (const object of this.candidates) {
      const keeping = this.kept.get(object) ?? this.inUse(object, users)
      const unlocks = this.claimsUnlockedBy(object, claims)
      // The claims are noted beside any other reason, since that may end after the workload is gone.
      if (unlocks.length > 0) {
        const reason = `the data in claim ${listSome(unlocks)} may need its password`
        this.kept.set(object, { ...(keeping ?? { reason, until: 'annotated' }), unlocks })
      } else if (keeping) this.kept.set(object, keeping)
    }
    return this.kept.size > before
  }

  judge(): Judgement {
    const uids = new Set(this.candidates.map(({ metadata }) => metadata.uid))
    for (const object of this.candidates) {
      const keeping = ownReasonToKeep(object, this.owners, this.neighbours.unreadable, uids)
      if (keeping) this.kept.set(object, keeping)
    }
    // What is kept keeps what it uses in turn.
    while (this.keepNeeded());
    return { kept: this.kept, orphaning: new Set(this.going.filter((object) => this.isOrphaning(object))) }
  }
}

export function judgeCandidates(candidates: KubeObject[], neighbours: Neighbours): Judgement {
  return new Judge(candidates, neighbours).judge()
}
