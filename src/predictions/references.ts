// Objects and keys that a pod, a claim or an autoscaler names, and that will not be there.
import { doesNotExist, keysOf, lacksKey, suggestionAmong } from '../diagnosis/missing.js'
import { classNameOf } from '../model/claims.js'
import { type FieldPath, itemsOf, valueAt } from '../model/field.js'
import { CLAIM, STORAGE_CLASS } from '../model/group-kinds.js'
import type { Problem } from '../model/health.js'
import type { PersistentVolumeClaim, StatefulSet } from '../model/kinds.js'
import type { Link, Relation } from '../model/link.js'
import { displayName, groupKindOf, idOf, type KubeObject, type Ref, refOf } from '../model/object.js'
import { containersOf } from '../model/pods.js'
import { objectsOf, type Previewed } from '../plan/item.js'
import { linksOf } from '../plan/links.js'
import { targetsOf } from '../plan/replicas.js'
import { PROJECTS } from '../projects/projects.js'
import { isInNewNamespace, mayAddKey, mayCreate } from './doubts.js'
import { Forecast } from './forecast.js'
import { ALREADY_LIVE, type Prediction, prediction } from './prediction.js'
import { podTemplateOf, startsPods } from './workloads.js'

const NEEDED_BY_PODS: Relation[] = ['config', 'credential', 'claim', 'account', 'class']
const IN_EVERY_NAMESPACE = [
  /^(ServiceAccount\/default|ConfigMap\/kube-root-ca\.crt)$/,
  ...PROJECTS.flatMap(({ namespaceDefaults }) => namespaceDefaults ?? []),
]

/** A node sets up only the volumes that a container mounts. */
function isUnmounted(workload: KubeObject, { as, path }: Link): boolean {
  const at = path.indexOf('volumes')
  if (at < 0 || as === 'claim' || as === 'class') return false
  const volume = valueAt(path[at + 1], ['name'])
  return !containersOf(podTemplateOf(workload)?.spec).some(({ container }) =>
    itemsOf(container.volumeMounts).some(({ name }) => name === volume),
  )
}

function neededLinks({ object, live }: Previewed): Link[] {
  const links = linksOf(object).filter(({ optional }) => !optional)
  if (podTemplateOf(object))
    return links.filter((link) => NEEDED_BY_PODS.includes(link.as) && !isUnmounted(object, link))
  if (groupKindOf(object) !== CLAIM)
    return targetsOf(object).length > 0 ? links.filter(({ as }) => as === 'target') : []
  const claim = (live ?? object) as PersistentVolumeClaim
  // A claim that has its volume needs no class.
  return links.filter(({ as, to }) => as === 'class' && !claim.spec?.volumeName && to.name === classNameOf(claim))
}

/** Whether Kubernetes or a controller of the release is sure to write it. */
function isGenerated(forecast: Forecast, ref: Ref): boolean {
  if (IN_EVERY_NAMESPACE.some((pattern) => pattern.test(displayName(ref)))) return true
  if (ref.groupKind !== CLAIM) return forecast.products.some((product) => idOf(product) === idOf(ref))
  return forecast
    .workloadsIn(ref.namespace)
    .flatMap(({ item: { object } }) =>
      itemsOf((object as StatefulSet).spec?.volumeClaimTemplates).map(
        ({ metadata }) => `${metadata?.name}-${object.metadata.name}`,
      ),
    )
    .includes(ref.name.replace(/-\d+$/, ''))
}

/** A claim binds to a volume of its class's name though no such class exists. True also where we cannot tell. */
async function mayHaveVolume(forecast: Forecast, { name }: Ref): Promise<boolean> {
  const isNamed = (object: KubeObject): boolean =>
    groupKindOf(object) === 'PersistentVolume' && classNameOf(object as PersistentVolumeClaim) === name
  if (objectsOf(forecast.items).some(isNamed)) return true
  return (await forecast.reads.list('PersistentVolume'))?.some(isNamed) ?? true
}

function withSuggestion(problem: Problem, field: FieldPath | undefined, candidates: string[]): Problem {
  const suggestion = problem.missing ? suggestionAmong(problem.missing, candidates) : ''
  return { ...problem, field, remedy: suggestion + problem.remedy }
}

/** With "did you mean", from the release's names and the cluster's. */
export async function absenceOf(forecast: Forecast, { to, path }: Pick<Link, 'to' | 'path'>): Promise<Problem> {
  const live = (await forecast.reads.names(to.groupKind, to.namespace)) ?? []
  const own = [...objectsOf(forecast.items).map(refOf), ...forecast.products]
    .filter(({ groupKind, namespace }) => groupKind === to.groupKind && namespace === to.namespace)
    .map(({ name }) => name)
  const staying = live.filter((name) => !forecast.isPruned({ ...to, name }))
  return withSuggestion(doesNotExist(to), path, [...new Set([...own, ...staying])])
}

/** Whether the live object lacks the same, and no pod that this run starts will meet that. */
async function isAlreadyLive(forecast: Forecast, item: Previewed, { to }: Link, key?: string): Promise<boolean> {
  // The claims of a live StatefulSet exist already.
  const isMet = podTemplateOf(item.object) && startsPods(item) && to.groupKind !== STORAGE_CLASS
  if (!item.live || isMet) return false
  const isSame = (link: Link): boolean =>
    idOf(link.to) === idOf(to) && !link.optional && (!key || link.keys.some((each) => each.key === key))
  if (!linksOf(item.live).some(isSame)) return false
  const before = await forecast.before(to)
  return !before || (key !== undefined && !keysOf(before).includes(key))
}

async function predictAbsence(forecast: Forecast, item: Previewed, link: Link): Promise<Prediction[]> {
  const { to, as } = link
  const [problem, hasVolume, isOld] = await Promise.all([
    absenceOf(forecast, link),
    to.groupKind === STORAGE_CLASS && mayHaveVolume(forecast, to),
    isAlreadyLive(forecast, item, link),
  ])
  if (hasVolume) return []
  const doubt = isOld ? ALREADY_LIVE : mayCreate(forecast, to)
  if (as === 'target') return [prediction(forecast.hasWorkloads ? 'certain' : 'doubtful', item, problem, doubt)]
  return [prediction('missing', item, problem, doubt ?? isInNewNamespace(forecast, to))]
}

function predictKeys(forecast: Forecast, item: Previewed, link: Link, config: KubeObject): Promise<Prediction[]> {
  const present = keysOf(config)
  // Kubernetes writes the keys of a token's Secret.
  const isToken = valueAt(config, ['type']) === 'kubernetes.io/service-account-token'
  const lacking = isToken ? [] : link.keys.filter(({ key }) => !present.includes(key))
  return Promise.all(
    lacking.map(async ({ key, path }) =>
      prediction(
        forecast.item(link.to) ? 'certain' : 'missing',
        item,
        withSuggestion(lacksKey(link.to, key), path, present),
        (await isAlreadyLive(forecast, item, link, key)) ? ALREADY_LIVE : mayAddKey(forecast, link.to, config),
      ),
    ),
  )
}

export async function predictReferences(forecast: Forecast, item: Previewed): Promise<Prediction[]> {
  const predictLink = async (link: Link): Promise<Prediction[]> => {
    const found = isGenerated(forecast, link.to) ? undefined : await forecast.after(link.to)
    if (found === undefined) return []
    return found ? predictKeys(forecast, item, link, found) : predictAbsence(forecast, item, link)
  }
  return (await Promise.all(neededLinks(item).map(predictLink))).flat()
}
