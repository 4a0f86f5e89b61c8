// The live objects that `manifests` and `resources` name.
import { isStatus } from '../../../cluster/api.js'
import { STATELESS } from '../../../health/rules.js'
import { about, allOrFault, badInput, Fault } from '../../../model/fault.js'
import { groupKindOf, type ResourceType } from '../../../model/object.js'
import type { Cause } from '../../../model/report.js'
import { didYouMean } from '../../../model/suggest.js'
import { listSome } from '../../../model/words.js'
import type { Item } from '../../../plan/item.js'
import type { Session } from '../../session.js'
import { liveItem } from '../items.js'
import { loadItems } from '../load.js'

async function notFoundCause(
  { cluster, signal }: Session,
  type: ResourceType,
  name: string,
  namespace: string | undefined,
): Promise<Cause> {
  const names = await cluster.names(type, namespace, signal).catch(() => [])
  const title = `${type.kind} \`${name}\` does not exist${namespace ? ` in namespace \`${namespace}\`` : ''}.`
  return {
    code: 'nothing-matched',
    title,
    remedy: `${didYouMean(name, names)}Check the name and the namespace, and that it is deployed before this step.`,
  }
}

export async function fromManifests(session: Session): Promise<Item[]> {
  const items = session.options.manifests.length > 0 ? (await loadItems(session)).items : []
  const found = await allOrFault(items, async (item) => {
    const { type, object, rule } = item
    const { name, namespace, generateName } = object.metadata
    // A ConfigMap or Secret has no state to await, so the right to read it is not needed.
    const live = await session.cluster.get(type, { name, namespace }, session.signal).catch((error: unknown) => {
      if (rule === STATELESS && isStatus(error, 403)) return null
      throw error
    })
    if (live) return [{ ...item, object: live }]
    // A hook may have been deleted since, and an object with `generateName` has another name.
    if (live === null || generateName || item.settings.hook) return []
    throw new Fault({ ...(await notFoundCause(session, type, name, namespace)), ...about(item) })
  })
  return found.flat()
}

export async function fromResource(session: Session, text: string): Promise<Item> {
  const { cluster, signal, options } = session
  const parts = text.split(/\s*\/\s*|\s+/)
  const [name = '', kind = '', given] = parts.toReversed()
  if (parts.length < 2 || parts.length > 3 || parts.includes('')) {
    throw badInput(
      `\`resources\` has \`${text}\`, which is not \`KIND/NAME\` or \`NAMESPACE/KIND/NAME\`.`,
      'Write it like `deployment/web`.',
    )
  }
  if (given && options.namespace && given !== options.namespace) {
    throw badInput(
      `\`${text}\` is not in namespace \`${options.namespace}\`.`,
      'Leave its namespace out or, to name several namespaces, remove the `namespace` input.',
    )
  }
  const types = await cluster.discovery.named(kind, signal)
  const placeOf = (type: ResourceType): string | undefined =>
    type.namespaced ? (given ?? session.namespace) : undefined
  const lives = await Promise.all(types.map((type) => cluster.get(type, { name, namespace: placeOf(type) }, signal)))
  const matches = types.flatMap((type, index) => (lives[index] ? [{ type, live: lives[index] }] : []))
  const [first] = types
  if (!first)
    throw new Fault({
      code: 'unknown-kind',
      title: `The cluster has no kind \`${kind}\`.`,
      remedy: 'Check its spelling, and that its CustomResourceDefinition is installed.',
    })
  if (!matches[0]) throw new Fault(await notFoundCause(session, first, name, placeOf(first)))
  if (matches.length === 1) return liveItem(matches[0].type, matches[0].live)
  throw badInput(
    `\`${text}\` is ambiguous.`,
    `Write one of ${listSome(matches.map(({ type }) => `\`${groupKindOf(type).toLowerCase()}/${name}\``))}.`,
  )
}
