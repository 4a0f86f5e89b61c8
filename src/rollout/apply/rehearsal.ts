// The dry run of a whole release: what each object would become, before anything is written.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { about, allOrFault, Fault } from '../../model/fault.js'
import { formatPath } from '../../model/field.js'
import { isDeleting, type KubeObject } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { classify, isAsLive } from '../../plan/classify.js'
import type { Item } from '../../plan/item.js'
import { overwrittenEdits } from '../../plan/managers.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { applyDry, dryRun, faultOf } from './dry-run.js'

export class Rehearsal {
  readonly refusals = new Map<Item, ApiError>()
  /** Each item's object as it was last tried. */
  private readonly tried = new Map<Item, KubeObject>()

  constructor(private readonly session: Session) {}

  private async check(item: Item, early?: KubeObject | ApiError): Promise<void> {
    this.tried.set(item, item.object)
    const refusal = await dryRun(this.session, item, early)
    if (refusal) this.refusals.set(item, refusal)
    else this.refusals.delete(item)
    classify(item)
  }

  private async readAndTry(item: Item): Promise<void> {
    const [live, early] = await Promise.all([
      orRefusal(readLive(this.session, item.type, item.object.metadata)),
      applyDry(this.session, item),
    ])
    // The refusal of the write says more.
    if (live instanceof ApiError && !(early instanceof ApiError)) throw live
    item.live = live instanceof ApiError ? undefined : live
    await this.check(item, early)
  }

  /** Reads and tries each object at the same time, so that most releases need one round trip. */
  async begin(items: Item[]): Promise<void> {
    await Promise.all(
      items.map(async (item) => {
        await this.readAndTry(item)
        // What a controller wrote between the two replies would pass for a change of ours.
        const { live, preview, change } = item
        if (change === 'changed' && preview && live?.metadata.resourceVersion !== preview.metadata.resourceVersion)
          await this.readAndTry(item)
      }),
    )
  }

  /** Tries again those whose object has been amended since, unless the answer is known. */
  async catchUp(items: Item[]): Promise<void> {
    await Promise.all(
      items.map(async (item) => {
        const tried = this.tried.get(item)
        if (!tried || tried === item.object) return
        if (!isAsLive(item, tried)) return this.check(item)
        item.preview = item.live
        classify(item)
      }),
    )
  }

  /** Throws one Fault for all of these that were refused, and warns of edits that would be overwritten. */
  async verify(items: Item[]): Promise<void> {
    await allOrFault(items, async (item) => {
      const { live, preview, object, change, locate } = item
      const refusal = this.refusals.get(item)
      if (refusal) throw await faultOf(this.session, item, refusal)
      if (!live || change === 'replaced') return
      if (isDeleting(live)) {
        throw new Fault({
          code: 'deleted',
          title: 'It is being deleted, so whatever is applied to it would go too.',
          remedy: 'Run the step again once it is gone. If it stays, look at its finalizers.',
          ...about(item),
        })
      }
      if (!preview || change !== 'changed') return
      for (const { manager, paths } of overwrittenEdits(live, preview)) {
        const fields = listSome(paths.map((path) => `\`${formatPath(path)}\``))
        this.session.journal.warn(
          `An edit by \`${manager}\` is overwritten: ${fields}.`,
          object,
          locate(paths[0] ?? []),
        )
      }
    })
  }
}
