// The dry run of a whole release: what each object would become, before anything is written.
import { isDeepStrictEqual } from 'node:util'
import type { ApiError } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import { about, allOrFault, Fault } from '../../model/fault.js'
import { formatPath } from '../../model/field.js'
import { groupKindOf, isDeleting } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { CRD, dependenciesAmong } from '../../plan/dependencies.js'
import { describe, differences, isBookkeeping } from '../../plan/diff.js'
import { fieldsOf, ourEntry } from '../../plan/fields.js'
import type { Item } from '../../plan/item.js'
import { earlierManifest } from '../../plan/restore.js'
import { overwrittenEdits, planTakeover } from '../../plan/takeover.js'
import type { Session } from '../session.js'
import type { Amendments } from './amend.js'
import { applyDry, dryRun, faultOf, readLive } from './dry-run.js'

/** Until one of these exists, the server refuses what names it. */
const PREREQUISITES =
  /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*|CustomResourceDefinition\..*)$/

function classify(item: Item): void {
  const { live, preview, object } = item
  if (!live || !preview) {
    item.change = live ? (item.change === 'replaced' ? 'replaced' : 'changed') : 'created'
    item.diff =
      live &&
      describe(
        differences(earlierManifest(live, live), object).filter((each) => !isBookkeeping(each)),
        object,
      )
    item.needsWrite = true
    return
  }
  const all = differences(live, preview)
  const real = all.filter((each) => !isBookkeeping(each))
  const restarts = all.some(({ path }) => path.at(-1) === BOOKKEEPING.restartedFor)
  item.change = real.length > 0 ? 'changed' : restarts ? 'restarted' : 'unchanged'
  item.diff = real.length > 0 ? describe(real, object) : undefined
  // Ownership must be current too, or a field that is dropped later would stay.
  item.needsWrite =
    all.length > 0 ||
    !isDeepStrictEqual(fieldsOf(ourEntry(live)), fieldsOf(ourEntry(preview))) ||
    planTakeover(live, object) !== undefined
}

export class Rehearsal {
  readonly refusals = new Map<Item, ApiError>()

  constructor(private readonly session: Session) {}

  private async check(item: Item, early?: Awaited<ReturnType<typeof applyDry>>): Promise<void> {
    const refusal = await dryRun(this.session, item, early)
    if (refusal) this.refusals.set(item, refusal)
    else this.refusals.delete(item)
    classify(item)
  }

  /** Reads and tries each object at the same time, so that most releases need one round trip. */
  async begin(items: Item[]): Promise<void> {
    await Promise.all(
      items.map(async (item) => {
        const trying = applyDry(this.session, item)
        const [live, early] = await Promise.all([
          readLive(this.session, item.type, item.object.metadata).catch(
            async (error: unknown) => (await trying, error as Error),
          ),
          trying,
        ])
        if (live instanceof Error && !(early instanceof Error)) throw live
        item.live = live instanceof Error ? undefined : live
        await this.check(item, early)
      }),
    )
  }

  async amend(amendments: Amendments): Promise<void> {
    const changed = [...amendments].filter(([item, object]) => object !== item.object)
    for (const [item, object] of changed) item.object = object
    await this.repeat(changed.map(([item]) => item))
  }

  async repeat(items: Item[]): Promise<void> {
    await Promise.all(items.map((item) => this.check(item)))
  }

  /** The refused items that may only be waiting for another item, each with those that it waits for. */
  deferred(items: Item[]): Map<Item, Item[]> {
    const deferred = new Map<Item, Item[]>()
    const needsOf = this.refusals.size > 0 ? dependenciesAmong(items) : (): Item[] => []
    for (const item of items) {
      const code = this.refusals.get(item)?.status.code
      if (code === undefined) continue
      const awaited = needsOf(item).filter(({ object, change }) => {
        const groupKind = groupKindOf(object)
        if (groupKind === CRD) return change !== 'unchanged'
        return (code === 403 || code === 404) && change === 'created' && PREREQUISITES.test(groupKind)
      })
      if (awaited.length > 0) deferred.set(item, awaited)
    }
    return deferred
  }

  /** Throws one Fault for all of these that were refused, and warns of edits that would be overwritten. */
  async verify(items: Item[]): Promise<void> {
    await allOrFault(items, async (item) => {
      const { live, preview, object, locate } = item
      const refusal = this.refusals.get(item)
      if (refusal) throw await faultOf(this.session, item, refusal)
      if (live && isDeleting(live) && item.change !== 'replaced') {
        const remedy = 'Run the step again once it is gone. If it stays, look at its finalizers.'
        throw new Fault({
          code: 'deleted',
          title: 'It is being deleted, so whatever is applied to it would go too.',
          remedy,
          ...about(item),
        })
      }
      for (const { manager, paths } of live && preview && item.change === 'changed'
        ? overwrittenEdits(live, preview)
        : []) {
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
