// The ways in which a release may bring the cure for a predicted fault. Each gives a sentence, or undefined.
import { itemsOf, valueAt } from '../model/field.js'
import { CLAIM, RBAC_GROUP } from '../model/group-kinds.js'
import { displayName, groupKindOf, idOf, isBuiltIn, kindOf, type KubeObject, type Ref } from '../model/object.js'
import { objectsOf } from '../plan/item.js'
import { isProducer, linkedAs } from '../plan/links.js'
import { knownKind } from '../projects/projects.js'
import { Forecast } from './forecast.js'
import { podTemplateOf } from './workloads.js'

interface RoleRule {
  resources?: string[]
  resourceNames?: string[]
  verbs?: string[]
}

const CHANGE = ['update', 'patch']
const POD_MAKERS = ['pods', 'deployments', 'statefulsets', 'daemonsets', 'replicasets']
/** Kubernetes' own roles that may write nearly every kind. */
const WRITING_ROLE = /^(cluster-admin|admin|edit)$/
/** These annotations describe an object, and ask no controller to write anything. */
const DESCRIPTIVE = /^(rollout-gate|([\w.-]+\.)?helm\.sh|(kubectl\.|app\.)?kubernetes\.io|checksum)\/|reload|^[^/]*$/

function pluralOf({ groupKind }: Ref): string {
  return kindOf(groupKind).toLowerCase().replace(/s$/, 'se') + 's'
}

/** We know all that a producer, an autoscaler or a route makes. Any other custom resource may make anything. */
function mayMakeAnything(object: KubeObject): boolean {
  if (isBuiltIn(object) || isProducer(object)) return false
  const { autoscales, createsNothing } = knownKind(object)
  return !autoscales && !createsNothing
}

function grants(role: KubeObject, verbs: string[], resources: string[], { namespace, name }: Partial<Ref>): boolean {
  if (!groupKindOf(role).endsWith(RBAC_GROUP)) return false
  if (role.metadata.namespace !== undefined && role.metadata.namespace !== namespace) return false
  if (linkedAs(role, 'role').some((ref) => !ref.namespace && WRITING_ROLE.test(ref.name))) return true
  const allows = (given: string[] | undefined, wanted: string[]): boolean =>
    Array.isArray(given) && given.some((each) => each === '*' || wanted.includes(each))
  return itemsOf(valueAt(role, ['rules']) as RoleRule[]).some(
    (rule) =>
      allows(rule.verbs, verbs) &&
      allows(rule.resources, resources) &&
      (!rule.resourceNames?.length || name === undefined || allows(rule.resourceNames, [name])),
  )
}

function requestsOn(object: KubeObject): [key: string, value: string][] {
  return [object, podTemplateOf(object)]
    .flatMap((holder) => Object.entries(holder?.metadata?.annotations ?? {}))
    .filter(([key]) => !DESCRIPTIVE.test(key))
}

/** An annotation names it, or stands on an Ingress that names it as its certificate. */
function asksFor(object: KubeObject, ref: Ref): boolean {
  if (object.metadata.namespace !== undefined && object.metadata.namespace !== ref.namespace) return false
  const requests = requestsOn(object)
  if (
    requests.some(([, value]) =>
      String(value)
        .split(/[^\w.-]+/)
        .includes(ref.name),
    )
  )
    return true
  const isAnnotated = requests.length > 0 || object.metadata.annotations?.['kubernetes.io/tls-acme'] !== undefined
  return isAnnotated && linkedAs(object, 'certificate').some((each) => idOf(each) === idOf(ref))
}

/** A driver may copy what it mounts into a Secret. The Secret that it logs in with must be there before. */
function mountsDriver(object: KubeObject, ref: Ref): boolean {
  if (ref.groupKind !== 'Secret' || object.metadata.namespace !== ref.namespace) return false
  return itemsOf(podTemplateOf(object)?.spec?.volumes).some(
    ({ csi }) => csi && csi.nodePublishSecretRef?.name !== ref.name,
  )
}

function firstThat(forecast: Forecast, verb: string, isCure: (object: KubeObject) => boolean): string | undefined {
  const cure = objectsOf(forecast.items).find(isCure)
  return cure && `${displayName(cure)} may ${verb}.`
}

/** A workload of a known kind makes only pods and claims. */
function mayWrite(object: KubeObject, ref: Ref, verbs: string[]): boolean {
  return (
    (mayMakeAnything(object) && (!knownKind(object).revisions || ref.groupKind === CLAIM)) ||
    grants(object, verbs, [pluralOf(ref)], ref)
  )
}

export function mayCreate(forecast: Forecast, ref: Ref): string | undefined {
  const isCure = (object: KubeObject): boolean =>
    mayWrite(object, ref, ['create']) || asksFor(object, ref) || mountsDriver(object, ref)
  return firstThat(forecast, 'lead to its creation', isCure)
}

/** Controllers fill a new namespace, with copies of Secrets for example. */
export function isInNewNamespace(forecast: Forecast, { namespace }: Ref): string | undefined {
  const item = namespace === undefined ? undefined : forecast.item({ groupKind: 'Namespace', name: namespace })
  return item && !item.live ? 'The namespace is new, and a controller may yet fill it.' : undefined
}

export function mayAddKey(forecast: Forecast, ref: Ref, config: KubeObject): string | undefined {
  const isLabelled = Object.keys(config.metadata.labels ?? {}).some((key) => key.includes('inject'))
  if (isLabelled || requestsOn(config).length > 0) return 'Its annotations or labels may ask a controller to add it.'
  return firstThat(forecast, 'lead to its addition', (object) => mayWrite(object, ref, ['create', ...CHANGE]))
}

/** An operator may create pods, and an application may label its own, as a leader does. */
export function mayBringPods(forecast: Forecast, namespace: string | undefined): string | undefined {
  const isCure = (object: KubeObject): boolean =>
    mayMakeAnything(object) ||
    grants(object, ['create'], POD_MAKERS, { namespace }) ||
    grants(object, CHANGE, ['pods'], { namespace })
  return firstThat(forecast, 'lead to such pods', isCure)
}

/** Our dry run met the rules as they are now. */
export function changesRules(forecast: Forecast, namespace: string | undefined, kinds: string[]): string | undefined {
  const changed = objectsOf(forecast.items.filter(({ change }) => change !== 'unchanged'))
  const rule = [...changed, ...forecast.pruned].find(
    (object) =>
      kinds.includes(groupKindOf(object)) && (object.metadata.namespace ?? object.metadata.name) === namespace,
  )
  return rule && `This run changes ${displayName(rule)}, which may admit them.`
}
