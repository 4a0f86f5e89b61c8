// Finds out which objects Helm has written, while it is still at work.
import type { Scope } from '../../cluster/api.js'
import type { Pod } from '../../model/kinds.js'
import { idOf, isDeleting, isTrue, type KubeObject, type ResourceType } from '../../model/object.js'
import { hasEnded } from '../../model/pods.js'
import type { Previewed } from '../../plan/item.js'
import type { Session } from '../session.js'

/** A watch that fails only delays a verdict: everything is read again once Helm has ended. */
export function watchQuietly(
  { cluster, signal }: Session,
  type: ResourceType,
  scope: Scope,
  onSeen: (object: KubeObject, isDeleted: boolean) => void,
): void {
  const ignore = (): void => undefined
  const onList = (items: KubeObject[]): void => items.forEach((object) => onSeen(object, false))
  cluster.watch(type, scope, { onList, onChange: onSeen, onRefused: ignore, onFailed: ignore, onStale: ignore }, signal)
}

export interface Followed {
  /** The hooks that Helm waits for, and those of them that come before everything else. */
  tasks: Previewed[]
  first: Previewed[]
  ordinary: Previewed[]
  /** The cluster's time before Helm started. */
  since: number
}

/** Calls `onWritten` once for each new object, and for each old one when its turn has come. */
export function followWrites(
  session: Session,
  { tasks, first, ordinary, since }: Followed,
  onWritten: (item: Previewed, live: KubeObject) => void,
): void {
  const told = new Set<string | undefined>()
  const tell = (item: Previewed, live: KubeObject): void => {
    if (told.size < told.add(live.metadata.uid).size) onWritten(item, live)
  }
  const watch = ({ type, object, isNameless }: Previewed, onSeen: Parameters<typeof watchQuietly>[3]): void => {
    const { namespace, name } = object.metadata
    watchQuietly(session, type, { namespace, fieldSelector: isNameless ? undefined : `metadata.name=${name}` }, onSeen)
  }

  // An unchanged workload may be broken until a hook has run, so it is judged only afterwards.
  const unfinished = new Set(first.map(({ object }) => idOf(object)))
  const unchanged = new Map<Previewed, KubeObject>()
  const tellUnchanged = (): void => {
    if (unfinished.size === 0) for (const [item, live] of unchanged) tell(item, live)
  }
  for (const item of tasks) {
    watch(item, (live, isDeleted) => {
      const { metadata } = item.object
      const { name, generateName, uid, creationTimestamp = '' } = live.metadata
      const isGenerated = generateName === metadata.generateName && Date.parse(creationTimestamp) > since - 1000
      if (item.isNameless ? !isGenerated : uid === item.live?.metadata.uid) return
      tell(item.isNameless ? { ...item, object: { ...item.object, metadata: { ...metadata, name } } } : item, live)
      if (isDeleted || isTrue(live, 'Complete') || hasEnded(live as Pod)) unfinished.delete(idOf(item.object))
      tellUnchanged()
    })
  }
  for (const item of ordinary) {
    watch(item, (live, isDeleted) => {
      if (isDeleted || isDeleting(live)) return
      const before = item.live?.metadata
      const isWritten = live.metadata.uid !== before?.uid || live.metadata.generation !== before?.generation
      if (item.change === 'unchanged' || (before && before.generation === undefined)) unchanged.set(item, live)
      else if (isWritten) {
        unfinished.clear()
        tell(item, live)
      }
      tellUnchanged()
    })
  }
}
