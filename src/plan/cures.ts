// Refusals that the release itself may lift, as when it raises a quota beside the Service that needs the room.
import { itemsOf, valueAt } from '../model/field.js'
import { CRD, INGRESS, STORAGE_CLASS } from '../model/group-kinds.js'
import type { Service } from '../model/kinds.js'
import { groupKindOf, isBuiltIn, type KubeObject } from '../model/object.js'
import type { Status } from '../model/status.js'
import { differences } from './diff.js'
import { asItWillBe, type Previewed } from './item.js'
import { dependenciesAmong, linkedAs } from './links.js'
import { isWorkload } from './order.js'

/** Until one of these exists, the server refuses what names it. */
const PREREQUISITE = /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*)$/
/** The kinds by which the server refuses other objects. */
const RULE = /^(ResourceQuota|LimitRange|\w+\.admissionregistration\.k8s\.io)$/
const BY_LIMIT_RANGE = /m(in|ax)imum \S+ usage per|limit to request ratio/
const BY_POLICY = /admission webhook|ValidatingAdmissionPolicy/
const NOT_FOUND =
  /not (be )?found|not exist|n't exist|no such|missing|unknown|(not|n't|unable to|failed to) (find|get)/i

export function missingNamespace(refusal: Status | undefined): string | undefined {
  return /^namespaces "(.*)" not found/.exec(refusal?.message ?? '')?.[1]
}

/** The words of a refusal, but for the name of the webhook. */
function wordsOf(message: string): string[] {
  return message.replace(/admission webhook ".*?"/, '').split(/[^\w.-]+|\.(?!\w)/)
}

function namesKind(message: string, { kind }: KubeObject): boolean {
  return message.toLowerCase().includes(kind.toLowerCase())
}

/** A message nearly always names the refused object, so another of the same name must be named by its kind too. */
function mentions(message: string, refused: KubeObject, other: KubeObject): boolean {
  const { name } = other.metadata
  return wordsOf(message).includes(name) && (name !== refused.metadata.name || namesKind(message, other))
}

function hasWebhook(object: KubeObject, name: string | undefined): boolean {
  return itemsOf(valueAt(object, ['webhooks']) as { name: string }[]).some((webhook) => webhook.name === name)
}

/** Whether this is the quota, LimitRange, policy or webhook that gave the refusal. */
function isRefuser(rule: KubeObject, { object, refusal }: Previewed): boolean {
  const message = refusal?.message ?? ''
  const { name, namespace } = rule.metadata
  const isBeside = namespace === object.metadata.namespace
  if (groupKindOf(rule) === 'ResourceQuota') return isBeside && /quota: ([^\s,:]+)/.exec(message)?.[1] === name
  if (groupKindOf(rule) === 'LimitRange') return isBeside && BY_LIMIT_RANGE.test(message)
  if (!RULE.test(groupKindOf(rule))) return false
  return message.includes(`'${name}'`) || hasWebhook(rule, /admission webhook "(.*?)"/.exec(message)?.[1])
}

/** A chart's version label changes with every release, and lifts no refusal. */
function changesContent(item: Previewed): boolean {
  return item.live !== undefined && differences(item.live, asItWillBe(item)).some(({ path }) => path[0] !== 'metadata')
}

function nodePortsOf(object: KubeObject | undefined): number[] {
  const ports = object && groupKindOf(object) === 'Service' ? itemsOf((object as Service).spec?.ports) : []
  return ports.flatMap(({ nodePort }) => nodePort ?? [])
}

function holdsNodePort(holder: KubeObject | undefined, { object, refusal }: Previewed): boolean {
  const isTaken = refusal?.message?.includes('port is already allocated') ?? false
  return isTaken && nodePortsOf(holder).some((port) => nodePortsOf(object).includes(port))
}

/** Whether a webhook or policy refused the item because this other object of the release is missing or outdated. */
function isLookedUp(sibling: Previewed, { object, refusal }: Previewed): boolean {
  const message = refusal?.message ?? ''
  if (!BY_POLICY.test(message) || !mentions(message, object, sibling.object)) return false
  if (!sibling.live && NOT_FOUND.test(message)) return true
  return namesKind(message, sibling.object) && !isWorkload(sibling.object) && (!sibling.live || changesContent(sibling))
}

function mayLift(cure: Previewed, refused: Previewed, isNeeded: boolean): boolean {
  const { object, change } = cure
  const { code, message = '' } = refused.refusal ?? { code: 0 }
  const groupKind = groupKindOf(object)
  if (missingNamespace(refused.refusal)) return isNeeded && groupKind === 'Namespace'
  if (change === 'unchanged') return false
  if (groupKind === CRD) return isNeeded
  if (cure.live && isRefuser(cure.live, refused)) return changesContent(cure)
  // A LimitRange gives the defaults that a quota asks for.
  if (groupKind === 'LimitRange') return isNeeded && /failed quota: .* must specify/.test(message)
  // The claim's manifest may leave its class to the cluster's default.
  if (groupKind === STORAGE_CLASS && message.includes('must support resize'))
    return linkedAs(refused.live ?? refused.object, 'class').some(({ name }) => name === object.metadata.name)
  if (groupKind === 'Namespace' && message.includes('violates PodSecurity')) return isNeeded
  if (holdsNodePort(cure.live, refused)) return true
  if (BY_POLICY.test(message)) return isLookedUp(cure, refused)
  return change === 'created' && isNeeded && (code === 403 || code === 404) && PREREQUISITE.test(groupKind)
}

/** Each refused item with the items whose write may get it accepted. */
export function curesAmong(items: Previewed[], refused: Previewed[]): Map<Previewed, Previewed[]> {
  const toWrite = refused.length > 0 ? items.filter(({ needsWrite }) => needsWrite) : []
  // Thousands of objects may be refused at once, so each is compared only with those that could concern it.
  const needsOf = dependenciesAmong(toWrite)
  const byName = Map.groupBy(toWrite, ({ object }) => object.metadata.name)
  const general = toWrite.filter(
    ({ object, live }) =>
      RULE.test(groupKindOf(object)) || groupKindOf(object) === STORAGE_CLASS || nodePortsOf(live).length > 0,
  )
  const cures = refused.map((item): [Previewed, Previewed[]] => {
    const needs = needsOf(item)
    const named = wordsOf(item.refusal?.message ?? '').flatMap((word) => byName.get(word) ?? [])
    const candidates = [...new Set([...needs, ...general, ...named])]
    return [item, candidates.filter((other) => other !== item && mayLift(other, item, needs.includes(other)))]
  })
  return new Map(cures.filter(([, found]) => found.length > 0))
}

/** The release's own webhook, if the item was refused because that is down. The release may be what mends it. */
export function unreachableWebhookOf({ object, refusal }: Previewed, items: Previewed[]): Previewed | undefined {
  const name = /failed calling webhook "(.*?)"/.exec(refusal?.message ?? '')?.[1]
  if (!name || (isBuiltIn(object) && groupKindOf(object) !== INGRESS)) return undefined
  return items.find((item) => hasWebhook(item.object, name))
}

/** The object that is to be pruned and that gave the refusal, or holds the item's node port, host or room in a quota. */
export function blockerOf(refused: Previewed, pruned: KubeObject[]): KubeObject | undefined {
  const { object, refusal } = refused
  const message = refusal?.message ?? ''
  const isCompetitor = (other: KubeObject): boolean =>
    holdsNodePort(other, refused) ||
    (BY_POLICY.test(message) && mentions(message, object, other)) ||
    (message.includes('exceeded quota') && other.metadata.namespace === object.metadata.namespace)
  return pruned.find((other) =>
    groupKindOf(other) === groupKindOf(object) ? isCompetitor(other) : isRefuser(other, refused),
  )
}
