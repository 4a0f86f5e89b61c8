// From the `manifests` input to items that know their kind, namespace, settings and rule.
// A parsed object is edited in place only until it becomes an item.
import { readManifests } from '../../manifests/read.js'
import { explainRemoval } from '../../manifests/removed-apis.js'
import { about, allOrFault, badInput, Fault } from '../../model/fault.js'
import { itemsOf } from '../../model/field.js'
import { CRD } from '../../model/group-kinds.js'
import type { Crd } from '../../model/kinds.js'
import type { Manifest } from '../../model/manifest.js'
import { displayName, groupKindOf, groupOf, type ResourceType } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { withImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { normalize, placeInNamespace, refuseDuplicates } from '../../plan/normalize.js'
import { isNonDeployHook } from '../../plan/settings.js'
import type { Session } from '../session.js'
import { toItem, withTemplatesUnjudged } from './items.js'
import { checkableImages, withFilledFields } from './unknown.js'

/** The kinds that the release itself brings, by `apiVersion kind`. */
export function typesDefinedIn(manifests: Manifest[]): Map<string, ResourceType> {
  const specs = manifests.flatMap(({ object }) => (groupKindOf(object) === CRD ? ((object as Crd).spec ?? []) : []))
  const types = specs.flatMap(({ group, names, scope, versions }) =>
    itemsOf(versions).map(({ name, subresources }) => ({
      apiVersion: `${group}/${name}`,
      kind: names?.kind,
      plural: names?.plural,
      namespaced: scope !== 'Cluster',
      hasStatus: subresources?.status !== undefined,
    })),
  )
  return new Map(types.map((type) => [`${type.apiVersion} ${type.kind}`, type]))
}

async function unknownKind({ cluster, signal }: Session, manifest: Manifest): Promise<Fault> {
  const { apiVersion, kind } = manifest.object
  const where = about(manifest, ['apiVersion'])
  const removal = explainRemoval(apiVersion, kind)
  if (removal) return new Fault({ code: 'removed-api', ...removal, ...where })
  const similar = await cluster.discovery.named(kind, signal).catch(() => [])
  const served = similar.find((type) => groupOf(type) === groupOf(manifest.object)) ?? similar[0]
  return new Fault({
    code: 'unknown-kind',
    title: `The cluster has no kind \`${kind}\` in \`${apiVersion}\`.`,
    remedy: served
      ? `Did you mean \`${served.kind}\` in \`${served.apiVersion}\`?`
      : 'Check its spelling, or install its CustomResourceDefinition: it may be among the manifests.',
    ...(served?.apiVersion === apiVersion || !served ? about(manifest) : where),
  })
}

export interface Loaded {
  items: Item[]
  /** The files without any text that a folder or glob gave. */
  blankFiles: string[]
  /** Whether they go on with the trial that an earlier deploy of them has started. */
  promotes?: boolean
}

export function emptyEntry(name: string): Cause {
  return {
    code: 'nothing-matched',
    title: `\`${name}\` holds no object, so \`prune\` would delete all that it held before.`,
    remedy: 'If an earlier step renders it, check that step. If it is empty on purpose, remove it.',
  }
}

export async function loadItems(session: Session): Promise<Loaded> {
  const { options, host, cluster, signal, journal } = session
  const empty = { named: [] as string[], found: [] as string[] }
  const onEmpty = ({ name, isNamed }: { name: string; isNamed: boolean }): number =>
    empty[isNamed ? 'named' : 'found'].push(name)
  const context = { workspace: host.workspace, env: host.env, signal, onEmpty }
  const all = await (options.variables.length > 0
    ? (await import('./variables.js')).readWithVariables(session, context)
    : readManifests(options.manifests, context))
  if (options.prune && empty.named.length > 0) throw new Fault(empty.named.map(emptyEntry))
  const hooks = all.filter(({ object }) => isNonDeployHook(object))
  const manifests = all.filter((manifest) => !hooks.includes(manifest))
  if (manifests.length === 0)
    throw badInput(
      'The manifests hold only Helm test, delete or rollback hooks, which a deploy does not run.',
      'Check what `helm template` was given.',
    )
  if (hooks.length > 0)
    journal.note(
      `Left out Helm's test, delete and rollback hooks: ${listSome(hooks.map(({ object }) => displayName(object)))}.`,
    )

  if (options.replaceNamespace)
    await (await import('./replace-namespace.js')).replaceNamespace(session, manifests, options.replaceNamespace)

  const defined = typesDefinedIn(manifests)
  const items = await allOrFault(manifests, async (manifest) => {
    const { object } = manifest
    normalize(object)
    const type =
      defined.get(`${object.apiVersion} ${object.kind}`) ??
      (await cluster.discovery.resolve(object.apiVersion, object.kind, signal))
    if (!type) throw await unknownKind(session, manifest)
    placeInNamespace(manifest, type, options.namespace, cluster.namespace)
    session.masker.addObject(object)
    return toItem(await withFilledFields(session, manifest, type), type)
  })
  refuseDuplicates(items)
  journal.meet(objectsOf(items))
  return { items: withTemplatesUnjudged(items), blankFiles: empty.found }
}

/** The objects that `deploy` and `plan` want. */
export async function loadRelease(session: Session): Promise<Loaded> {
  session.journal.phase('Check')
  const loaded = await loadItems(session)
  const items = withImages(loaded.items, checkableImages(loaded.items, session.options.images))
  if (session.options.pullSecrets.length === 0) return { ...loaded, items }
  return { ...loaded, items: await (await import('./pull-secrets.js')).withPullSecrets(session, items) }
}
