// What each object would become, before anything is written.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, orRefusal } from '../../cluster/api.js'
import { about, allOrFault, Fault } from '../../model/fault.js'
import { formatPath } from '../../model/field.js'
import { annotationOf, isDeleting, type KubeObject, withAnnotation } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { classify, isAsLive } from '../../plan/classify.js'
import { differences, isBookkeeping, MARKS } from '../../plan/diff.js'
import { asLive, type Item, type Previewed } from '../../plan/item.js'
import { overwrittenEdits } from '../../plan/managers.js'
import { isPlainlyUnchanged } from '../../plan/unchanged.js'
import { excuseUnknown } from '../load/unknown.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { applyDry, dryRun, faultOf } from './dry-run.js'
import { liveReader } from './read-all.js'

/** From this many objects on, the dry runs that are saved outweigh the further round trip. */
const READ_FIRST_FROM = 16

async function tryOver(
  session: Session,
  item: Item,
  live?: KubeObject,
  early?: KubeObject | ApiError,
): Promise<Previewed> {
  const tried = await dryRun(session, item, live, early)
  return { unamended: item.object, ...item, ...tried, ...classify(item.object, tried) }
}

async function readAndTry(session: Session, item: Item): Promise<Previewed> {
  const [live, early] = await Promise.all([
    orRefusal(readLive(session, item.type, item.object.metadata)),
    applyDry(session, item),
  ])
  // The refusal of the write says more.
  if (live instanceof ApiError && !(early instanceof ApiError)) throw live
  return tryOver(session, item, live instanceof ApiError ? undefined : live, early)
}

/** What a controller wrote between the two replies would pass for a change of ours. */
function isTorn({ change, live, preview }: Previewed): boolean {
  return (
    change === 'changed' && preview !== undefined && live?.metadata.resourceVersion !== preview.metadata.resourceVersion
  )
}

/** Reads and dry-runs the object at the same time. */
export async function preview(session: Session, item: Item): Promise<Previewed> {
  const first = await readAndTry(session, item)
  return isTorn(first) ? readAndTry(session, item) : first
}

/** A small release takes one round trip. A large one is read first, and only what may have changed is dry-run. */
export function previewAll(session: Session, items: Item[]): Promise<Previewed[]> {
  if (items.length < READ_FIRST_FROM) return Promise.all(items.map((item) => preview(session, item)))
  const read = liveReader(session, items)
  const readThenTry = async (item: Item): Promise<Previewed> => {
    const live = await orRefusal(read(item))
    if (live instanceof ApiError) return preview(session, item)
    if (live && !item.rerun && isPlainlyUnchanged(item.object, live)) return asLive(item, live)
    const first = await tryOver(session, item, live)
    return isTorn(first) ? readAndTry(session, item) : first
  }
  return Promise.all(items.map(readThenTry))
}

function withMarksOf(marked: KubeObject, object: KubeObject): KubeObject {
  return MARKS.reduce((each, name) => withAnnotation(each, name, annotationOf(marked, name)), object)
}

/** The item with another object to apply. The server is asked again only if its answer could differ. */
export async function withObject(
  session: Session,
  item: Previewed,
  object: KubeObject,
  rerun = item.rerun,
): Promise<Previewed> {
  const { live } = item
  const next = { ...item, object, rerun }
  if (live && rerun && !item.replaces) return tryOver(session, next, live)
  if (isDeepStrictEqual(object, item.object)) return rerun === item.rerun ? item : next
  const isOnlyMarked = differences(item.object, object).every(
    (each) => isBookkeeping(each) && each.path[0] === 'metadata',
  )
  if (isOnlyMarked && item.change !== 'unchanged')
    return { ...next, preview: item.preview && withMarksOf(object, item.preview) }
  return live && isAsLive(item, object) ? asLive(next, live) : tryOver(session, next, live)
}

function warnOfOverwrites({ journal }: Session, { live, preview, object, change, locate }: Previewed): void {
  for (const { manager, paths } of live && preview && change === 'changed' ? overwrittenEdits(live, preview) : []) {
    const fields = listSome(paths.map((path) => `\`${formatPath(path)}\``))
    journal.warn(`An edit by \`${manager}\` is overwritten: ${fields}.`, object, locate(paths[0] ?? []))
  }
}

/** Throws one Fault for all of these that cannot be written, and warns of edits that would be overwritten. */
export async function assertWritable(session: Session, items: Previewed[]): Promise<void> {
  await allOrFault(items, async (item) => {
    const { live, refusal, replaces } = item
    if (refusal && excuseUnknown(session, item, refusal)) return
    if (refusal) throw await faultOf(session, item, new ApiError(refusal))
    if (!live || replaces) return
    if (isDeleting(live)) {
      throw new Fault({
        code: 'deleted',
        title: 'It is being deleted, so whatever is applied to it would go too.',
        remedy: 'Run the step again once it is gone. If it stays, look at its finalizers.',
        ...about(item),
      })
    }
    warnOfOverwrites(session, item)
  })
}
