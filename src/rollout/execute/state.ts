// What has happened so far while a plan runs. The plan's items are the keys, and are never edited.
import type { KubeObject } from '../../model/object.js'
import { asLive, type Item, type Previewed } from '../../plan/item.js'
import type { Removal } from '../../plan/removal.js'
import type { WaitResult } from '../await/awaiter.js'

export interface Applied {
  /** As it was sent, with what was live before. */
  item: Previewed
  /** The server's reply. Without one, the write may or may not have arrived. */
  reply?: KubeObject
}

export class RunState {
  readonly applied = new Map<Item, Applied>()
  /** What was read and written on the way by patches, which may concern other objects than the items. */
  readonly patched: KubeObject[] = []
  readonly removals: Removal[] = []
  hasBegunDeleting = false
  /** In place of the plan's: a program may write other objects than were foreseen, as under a random name. */
  items?: Item[]
  /** The result of the latest wait. */
  waited?: WaitResult
  private readonly revised = new Map<Item, Previewed>()

  revise(item: Previewed, version: Previewed): void {
    this.revised.set(item, version)
  }

  /** The item's latest dry run. */
  latest<T extends Item>(item: T): T | Previewed {
    return this.applied.get(item)?.item ?? this.revised.get(item) ?? item
  }

  /** The same, but once the item is written, with that as its live object. */
  current(item: Previewed): Previewed {
    const reply = this.applied.get(item)?.reply
    return reply ? asLive(this.latest(item), reply) : this.latest(item)
  }
}
