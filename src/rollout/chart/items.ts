// From what Helm rendered or stored to items.
import { checkObject } from '../../manifests/check.js'
import { parseDocument } from '../../manifests/document.js'
import { Budget } from '../../manifests/limits.js'
import { toObject, unpack } from '../../manifests/objects.js'
import { splitDocuments } from '../../manifests/split.js'
import { allOrFault, Fault } from '../../model/fault.js'
import { type FieldPath, isRecord } from '../../model/field.js'
import { distinctBy } from '../../model/grouping.js'
import type { Manifest } from '../../model/manifest.js'
import { groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { normalize, placeInNamespace } from '../../plan/normalize.js'
import { hookEventsOf } from '../../projects/helm/annotations.js'
import type { HelmRelease } from '../../projects/helm/storage.js'
import { toItem, withTemplatesUnjudged } from '../load/items.js'
import { typesDefinedIn } from '../load/load.js'
import type { Session } from '../session.js'
import type { Locator } from './locate.js'

export interface ChartManifest extends Manifest {
  /** Its template, as Helm names it. */
  source: string
}

export interface ReleaseItems {
  ordinary: Item[]
  /** Of every event but `test`. */
  hooks: Item[]
}

/** With a locator the text is about to be deployed, and is checked. What Helm has stored is taken as it is. */
export function manifestsIn(text = '', locator?: Locator): ChartManifest[] {
  const budget = new Budget()
  // A file in `crds/` may have several documents under one `# Source:`.
  const documents = text.split(/^---\n(?=# Source: )/m).flatMap((part) => {
    const file = /^# Source: (.*)/.exec(part)?.[1] ?? ''
    return [...splitDocuments({ file, line: 1, text: part })]
  })
  return documents.flatMap((document) => {
    const template = document.file
    return [...unpack(parseDocument(document, budget))].flatMap(({ value }) => {
      if (!isRecord(value) || !isRecord(value.metadata)) return []
      const locate = (field: FieldPath): ReturnType<Locator> =>
        locator?.(template, value as unknown as KubeObject, field)
      const causes = locator ? checkObject(value, (field) => locate(field) ?? { file: template }) : []
      if (causes.length > 0) throw new Fault(causes)
      return [{ object: toObject(value), locate, source: template, isNameless: !value.metadata.name }]
    })
  })
}

/** Only `helm test` reads a test, so a flaw in one fails nothing. */
function hooksText({ hooks = [] }: HelmRelease): string {
  return hooks
    .filter(({ events }) => events?.some((event) => event !== 'test'))
    .map(({ path, manifest }) => `---\n# Source: ${path}\n${manifest}\n`)
    .join('')
}

/** An object of a kind that the cluster does not serve is left out: whether it can be written is for Helm to say. */
export async function toItems(session: Session, manifests: Manifest[]): Promise<Item[]> {
  const { cluster, signal } = session
  const defined = typesDefinedIn(manifests)
  const items = await allOrFault(manifests, async (manifest) => {
    const { object } = manifest
    normalize(object)
    session.masker.addObject(object)
    const type =
      defined.get(`${object.apiVersion} ${object.kind}`) ??
      (await cluster.discovery.resolve(object.apiVersion, object.kind, signal)) ??
      (await cluster.discovery.preferred(groupKindOf(object), signal))
    if (!type) return []
    placeInNamespace(manifest, type, undefined, session.namespace)
    return [await toItem(manifest, type)]
  })
  session.journal.meet(objectsOf(items.flat()))
  return withTemplatesUnjudged(items.flat())
}

export async function itemsOfRelease(session: Session, release: HelmRelease, locator?: Locator): Promise<ReleaseItems> {
  const [ordinary, hooks] = await Promise.all([
    toItems(session, manifestsIn(release.manifest, locator)),
    toItems(session, manifestsIn(hooksText(release), locator)),
  ])
  return { ordinary: distinctBy(ordinary, ({ object }) => idOf(object)), hooks }
}

export type Action = 'install' | 'upgrade' | 'rollback' | 'delete'

export function hooksFor<T extends Item>(hooks: T[], action: Action, moments = ['pre', 'post']): T[] {
  return hooks.filter(({ object }) => moments.some((moment) => hookEventsOf(object).includes(`${moment}-${action}`)))
}

/** Helm waits for a hook only if it is one of these. */
export function isTask({ object }: Item): boolean {
  return ['Job.batch', 'Pod'].includes(groupKindOf(object))
}
