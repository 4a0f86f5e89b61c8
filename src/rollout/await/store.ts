// The one store that watches fill, and that tells each reader when something it has read changes.
import { oldestFirst } from '../../diagnosis/events.js'
import type { View } from '../../model/health.js'
import type { Event, Pod } from '../../model/kinds.js'
import { type GroupKind, groupKindOf, idOf, isDeleting, isNewer, type KubeObject } from '../../model/object.js'

export function listKeyOf(groupKind: GroupKind, namespace: string | undefined): string {
  return `${groupKind} in ${namespace ?? ''}`
}

/** The lists that an object is in: its kind's, its owners', and for an event its subject's. */
function indexKeys(object: KubeObject): string[] {
  const groupKind = groupKindOf(object)
  if (groupKind === 'Event') return [`events of ${(object as Event).involvedObject.uid}`]
  const owners = (object.metadata.ownerReferences ?? []).map(({ uid }) => `${groupKind} of ${uid}`)
  return [listKeyOf(groupKind, object.metadata.namespace), ...owners]
}

const byName = (a: KubeObject, b: KubeObject): number => (a.metadata.name < b.metadata.name ? -1 : 1)

export class Store<Reader> {
  private readonly objects = new Map<string, KubeObject>()
  private readonly index = new Map<string, Map<string, KubeObject>>()
  private readonly lastStates = new Map<string | undefined, KubeObject>()
  private readonly initials = new Map<string | undefined, KubeObject>()
  private readonly listed = new Set<string>()
  private readonly readers = new Map<string, Set<Reader>>()

  constructor(private readonly onTouched: (reader: Reader) => void) {}

  private touch(key: string): void {
    this.readers.get(key)?.forEach((reader) => this.onTouched(reader))
    this.readers.delete(key)
  }

  private addTo(key: string, object: KubeObject): void {
    this.index.set(key, (this.index.get(key) ?? new Map<string, KubeObject>()).set(idOf(object), object))
    this.touch(key)
  }

  private unindex(id: string): void {
    const known = this.objects.get(id)
    for (const key of known ? indexKeys(known) : []) {
      this.index.get(key)?.delete(id)
      this.touch(key)
    }
    this.objects.delete(id)
    this.touch(id)
  }

  /** A pod that is being deleted loses its evidence: whatever was wrong, its containers show as killed. */
  private keepDeparted(pod: KubeObject): void {
    const job =
      groupKindOf(pod) === 'Pod' &&
      pod.metadata.ownerReferences?.find(({ apiVersion, kind }) => kind === 'Job' && apiVersion === 'batch/v1')
    const key = job && `departed of ${job.uid}`
    if (key && !this.index.get(key)?.has(idOf(pod))) this.addTo(key, this.objects.get(idOf(pod)) ?? pod)
  }

  /** Ignores a version that is older than one seen, so lists, watches and replies may come in any order. */
  put(received: KubeObject, isInitial = false): void {
    const id = idOf(received)
    const { uid, resourceVersion } = received.metadata
    const seen = [this.objects.get(id), this.lastStates.get(uid)].flatMap((known) => known?.metadata ?? [])
    if (
      seen.some((known) => known.resourceVersion === resourceVersion || isNewer(known.resourceVersion, resourceVersion))
    )
      return
    // `managedFields` is most of an object's size, and rules read only who the managers are.
    const managedFields = received.metadata.managedFields?.map(({ manager }) => ({ manager }))
    const object = { ...received, metadata: { ...received.metadata, managedFields } }
    if (isInitial && !this.objects.has(id)) this.initials.set(uid, object)
    if (isDeleting(object)) this.keepDeparted(object)
    this.unindex(id)
    this.objects.set(id, object)
    for (const key of indexKeys(object)) this.addTo(key, object)
  }

  remove(object: KubeObject): void {
    const { apiVersion, kind, metadata } = object
    const known = this.objects.get(idOf(object))
    // Only the version of an event or an owned pod is kept: there may be thousands.
    const forgettable =
      groupKindOf(object) === 'Event' || (groupKindOf(object) === 'Pod' && metadata.ownerReferences?.length)
    const { name, uid, resourceVersion } = metadata
    this.lastStates.set(uid, forgettable ? { apiVersion, kind, metadata: { name, uid, resourceVersion } } : object)
    this.keepDeparted(object)
    if (known && !isNewer(known.metadata.resourceVersion, resourceVersion)) this.unindex(idOf(object))
  }

  /** Takes a whole list. A known object that the list lacks has been deleted, unless it is newer than the list. */
  replace(
    listKey: string,
    items: KubeObject[],
    version: string,
    contains: (object: KubeObject) => boolean,
    isFirst: boolean,
  ): void {
    const present = new Set(items.map(({ metadata }) => metadata.uid))
    for (const known of [...(this.index.get(listKey)?.values() ?? [])]) {
      if (!present.has(known.metadata.uid) && contains(known) && !isNewer(known.metadata.resourceVersion, version))
        this.remove(known)
    }
    for (const item of items) this.put(item, isFirst)
    this.listed.add(listKey)
    this.touch(`listed ${listKey}`)
  }

  /** How the object with that UID looked when it was deleted. */
  lastState(uid: string | undefined): KubeObject | undefined {
    return this.lastStates.get(uid)
  }

  /** `reader` is told, once, when anything that it reads through this view changes. */
  view(reader?: Reader): View {
    const track = (key: string): string => {
      if (reader !== undefined) this.readers.set(key, (this.readers.get(key) ?? new Set<Reader>()).add(reader))
      return key
    }
    const all = (key: string): KubeObject[] => [...(this.index.get(track(key))?.values() ?? [])].sort(byName)
    return {
      sees: (groupKind, namespace) => {
        const listKey = listKeyOf(groupKind, namespace)
        track(`listed ${listKey}`)
        return this.listed.has(listKey)
      },
      get: (ref) => this.objects.get(track(idOf(ref))),
      list: (groupKind, namespace) => all(listKeyOf(groupKind, namespace)),
      owned: (owner, groupKind) => all(`${groupKind} of ${owner.metadata.uid}`),
      events: (object) => oldestFirst(all(`events of ${object.metadata.uid}`) as Event[]),
      departed: (owner) => all(`departed of ${owner.metadata.uid}`) as Pod[],
      initial: <T extends KubeObject>(object: T) => this.initials.get(object.metadata.uid) as T | undefined,
    }
  }
}
