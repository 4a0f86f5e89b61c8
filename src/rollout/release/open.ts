// Finds the record of a release.
import { Fault } from '../../model/fault.js'
import { type Ref, refOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { isOtherEnvironment, locatesRelease, namespacesOf, overlapOf } from '../../plan/record-choice.js'
import { ownersOf, type Release } from '../../plan/record.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { Inventory, readRecord } from './inventory.js'

/** How many objects are asked where their release's record is. */
const WITNESSES = 20

/** Where the record may be, the likeliest first. */
export function homesOf({ options, namespace }: Session, items: Item[]): [string, ...string[]] {
  const [first = namespace, ...rest] = options.namespace ? [] : namespacesOf(objectsOf(items).map(refOf))
  return [first, ...rest]
}

/** The namespace that holds the record may have left the manifests. The objects that remain still name it. */
async function formerHomes(session: Session, { name, namespace }: Release, items: Item[]): Promise<string[]> {
  const witnesses = items.filter(
    ({ object }) => object.metadata.namespace === namespace && locatesRelease(refOf(object)),
  )
  const lives = await Promise.all(
    witnesses
      .slice(0, WITNESSES)
      .map(({ type, object }) => readLive(session, type, object.metadata).catch(() => undefined)),
  )
  return [...new Set(lives.flatMap(ownersOf).flatMap((owner) => (owner.name === name ? [owner.namespace] : [])))]
}

/** For manifests in one namespace. Its record is theirs, unless it shares nothing with them and reaches elsewhere. */
function isPlainlyOurs({ createdAt, record: { entries }, release }: Inventory, wanted: Ref[]): boolean {
  const isLocal = namespacesOf([...entries.values()]).every((each) => each === release.namespace)
  return Boolean(createdAt) && (isLocal || !wanted.some(locatesRelease) || overlapOf(entries, wanted) > 0)
}

function ambiguous(name: string, found: Inventory[]): Fault {
  const places = listSome(found.map(({ release }) => `\`${release.namespace}\``))
  return new Fault({
    code: 'release-record',
    title: `It is not clear whether these manifests are the release \`${name}\` that is recorded in ${places}.`,
    remedy: 'Give each environment its own `release` name. If it is this release, give that namespace as `namespace`.',
  })
}

export async function openInventory(session: Session, name: string, items: Item[]): Promise<Inventory> {
  const homes = homesOf(session, items)
  const open = async (namespace: string): Promise<Inventory> =>
    new Inventory({ name, namespace }, await readRecord(session, { name, namespace }))
  const inHomes = await Promise.all(homes.map(open))
  const [main] = inHomes as [Inventory]
  const wanted = objectsOf(items).map(refOf)
  if (session.options.namespace || (homes.length === 1 && isPlainlyOurs(main, wanted))) return main

  const isOurs = ({ createdAt, record }: Inventory): boolean =>
    Boolean(createdAt) && !isOtherEnvironment(record.entries, wanted)
  const former = inHomes.some(isOurs) ? [] : await formerHomes(session, main.release, items)
  const all = [...inHomes, ...(await Promise.all(former.filter((each) => !homes.includes(each)).map(open)))]
  const overlap = ({ record }: Inventory): number => overlapOf(record.entries, wanted)
  const [best, second] = all.filter(isOurs).sort((a, b) => overlap(b) - overlap(a))
  if (best && second && overlap(best) === overlap(second)) throw ambiguous(name, [best, second])
  if (best) return best

  const others = all.filter(({ createdAt }) => createdAt)
  // Best in a namespace that the other environment does not use.
  const free = inHomes.filter(({ createdAt }) => !createdAt)
  const used = others.flatMap(({ record }) => namespacesOf([...record.entries.values()]))
  const fresh = free.find(({ release }) => !used.includes(release.namespace)) ?? free[0]
  if (!fresh) throw ambiguous(name, others)
  for (const { release } of others) {
    session.journal.warn(
      `The release \`${name}\` in namespace \`${release.namespace}\` has other objects than these manifests, so it was left alone. This one is recorded in \`${fresh.release.namespace}\`.`,
    )
  }
  return fresh
}
