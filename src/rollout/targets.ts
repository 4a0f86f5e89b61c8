// The live objects that `manifests`, `resources` and `selector` name.
import { isStatus } from '../cluster/api.js'
import { STATELESS } from '../health/rules.js'
import { templateSourceOf } from '../model/controllers/argo-rollout.js'
import { about, allOrFault, badInput, Fault } from '../model/fault.js'
import {
  CLAIM,
  CRON_JOB,
  DAEMON_SET,
  DEPLOYMENT,
  INGRESS,
  JOB,
  REPLICA_SET,
  STATEFUL_SET,
} from '../model/group-kinds.js'
import { distinctBy } from '../model/grouping.js'
import { groupKindOf, groupOf, idOf, isBuiltIn, type KubeObject, type ResourceType } from '../model/object.js'
import type { Cause } from '../model/report.js'
import { didYouMean } from '../model/suggest.js'
import { listSome } from '../model/words.js'
import type { Item } from '../plan/item.js'
import { isForeignHook } from '../plan/settings.js'
import { leaveTemplatesUnjudged, loadItems, toItem } from './apply/load.js'
import { builtInType, type Session } from './session.js'

const SELECTABLE = [DEPLOYMENT, STATEFUL_SET, DAEMON_SET, REPLICA_SET, JOB, CRON_JOB, 'Pod', 'Service', INGRESS, CLAIM]

async function liveItem(type: ResourceType, live: KubeObject): Promise<Item> {
  return { ...(await toItem({ object: live, locate: () => undefined }, type)), live }
}

async function absence(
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

async function fromManifests(session: Session): Promise<Item[]> {
  const items = session.options.manifests.length > 0 ? await loadItems(session) : []
  const found = await allOrFault(items, async (item) => {
    const { type, object, rule } = item
    const { name, namespace, generateName, annotations } = object.metadata
    // There is nothing to await of config, so there is no need for the right to read it.
    const live = await session.cluster.get(type, { name, namespace }, session.signal).catch((error: unknown) => {
      if (rule === STATELESS && isStatus(error, 403)) return null
      throw error
    })
    if (live) return [{ ...item, object: live, live }]
    // These may well have been cleared away, or have another name.
    if (live === null || generateName || annotations?.['helm.sh/hook']) return []
    throw new Fault({ ...(await absence(session, type, name, namespace)), ...about(item) })
  })
  return found.flat()
}

async function fromResource(session: Session, text: string): Promise<Item> {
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
  if (!matches[0]) throw new Fault(await absence(session, first, name, placeOf(first)))
  if (matches.length === 1) return liveItem(matches[0].type, matches[0].live)
  throw badInput(
    `\`${text}\` is ambiguous.`,
    `Write one of ${listSome(matches.map(({ type }) => `\`${groupKindOf(type).toLowerCase()}/${name}\``))}.`,
  )
}

/** A pod or a ReplicaSet stands for the workload that controls it. What a CronJob started is no part of a rollout. */
async function topOf(
  session: Session,
  type: ResourceType,
  object: KubeObject,
  seen: Set<string | undefined>,
): Promise<Item[]> {
  const { cluster, signal } = session
  const owner = object.metadata.ownerReferences?.find(({ controller }) => controller)
  if (owner?.kind === 'CronJob' || isForeignHook(object)) return []
  if (!owner || !(type.kind === 'Pod' || type.kind === 'ReplicaSet')) return [await liveItem(type, object)]
  if (seen.has(owner.uid)) return []
  seen.add(owner.uid)
  const ownerType = await cluster.discovery.resolve(owner.apiVersion, owner.kind, signal)
  const live =
    ownerType?.namespaced &&
    (await cluster.get(ownerType, { name: owner.name, namespace: object.metadata.namespace }, signal))
  return live ? topOf(session, ownerType, live, seen) : []
}

async function fromSelector(session: Session, labelSelector: string): Promise<Item[]> {
  const { cluster, signal, namespace, journal } = session
  const list = async (type: ResourceType): Promise<{ type: ResourceType; object: KubeObject }[]> => {
    try {
      return (await cluster.list(type, { namespace, labelSelector }, signal)).map((object) => ({ type, object }))
    } catch (error) {
      if (isStatus(error, 400))
        throw badInput(
          `\`selector: ${labelSelector}\` is not a label selector.`,
          'Write it like `app=web,tier in (api,worker)`.',
        )
      if (!isStatus(error, 403, 404, 405, 503)) throw error
      if (isBuiltIn(type))
        journal.warn(`Could not see \`${type.plural}\`: listing them is forbidden, so none was awaited.`)
      return []
    }
  }
  const [builtIn, custom] = await Promise.all([
    allOrFault(SELECTABLE, async (groupKind) => list(await builtInType(session, groupKind))),
    cluster.discovery.namespaced(signal).then(({ types }) =>
      allOrFault(
        types.filter((type) => !isBuiltIn(type) && groupOf(type) !== 'metrics.k8s.io'),
        list,
      ),
    ),
  ])
  // What a controller made, such as a finished analysis, inherits labels but is its owner's business.
  const matched = [
    ...builtIn.flat(),
    ...custom.flat().filter(({ object }) => !object.metadata.ownerReferences?.some(({ controller }) => controller)),
  ]
  const seen = new Set(matched.map(({ object }) => object.metadata.uid))
  const items = (await Promise.all(matched.map(({ type, object }) => topOf(session, type, object, seen)))).flat()
  if (items.length > 0) return items
  const title = `No workload in namespace \`${namespace}\` matches \`${labelSelector}\`.`
  throw new Fault({
    code: 'nothing-matched',
    title,
    remedy: 'Check the labels and the namespace, and that it is deployed before this step.',
  })
}

async function templateSources(session: Session, items: Item[]): Promise<Item[]> {
  const sources = await allOrFault(
    items.flatMap(({ object }) => templateSourceOf(object) ?? []),
    async (ref) => {
      const type = await builtInType(session, ref.groupKind)
      const live = await session.cluster.get(type, ref, session.signal)
      return live ? [await liveItem(type, live)] : []
    },
  )
  return sources.flat()
}

/** Each item's `object` is the live one. Throws if anything that is named matches nothing. */
export async function findTargets(session: Session): Promise<Item[]> {
  const { resources, selector } = session.options
  const lookups = [
    (): Promise<Item[]> => fromManifests(session),
    ...resources.map((text) => async (): Promise<Item[]> => [await fromResource(session, text)]),
    ...(selector ? [(): Promise<Item[]> => fromSelector(session, selector)] : []),
  ]
  const named = (await allOrFault(lookups, (lookup) => lookup())).flat()
  const items = distinctBy([...named, ...(await templateSources(session, named))], ({ object }) => idOf(object))
  if (items.length === 0)
    throw new Fault({
      code: 'nothing-matched',
      title: 'None of the manifests names a live object.',
      remedy: 'Name the objects with `resources` or `selector`.',
    })
  for (const { object } of items) session.masker.addObject(object)
  leaveTemplatesUnjudged(items)
  return items
}
