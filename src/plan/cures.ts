// Refusals that the release itself may lift, as when it raises a quota beside the Service that needs the room.
import { itemsOf, valueAt } from '../model/field.js'
import { CRD, INGRESS, STORAGE_CLASS } from '../model/group-kinds.js'
import type { Service } from '../model/kinds.js'
import { groupKindOf, isBuiltIn, type KubeObject } from '../model/object.js'
import type { Status } from '../model/status.js'
import type { Previewed } from './item.js'
import { dependenciesAmong } from './links.js'

/** Until one of these exists, the server refuses what names it. */
const PREREQUISITE = /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*)$/
const BY_POLICY = /admission webhook|ValidatingAdmissionPolicy/
const NOT_FOUND =
  /not (be )?found|not exist|n't exist|no such|missing|unknown|(not|n't|unable to|failed to) (find|get)/i

export function missingNamespace(refusal: Status | undefined): string | undefined {
  return /^namespaces "(.*)" not found/.exec(refusal?.message ?? '')?.[1]
}

/** A message nearly always names the refused object, so another of the same name must be named by its kind too. */
function mentions(message: string, refused: KubeObject, { kind, metadata: { name } }: KubeObject): boolean {
  const words = message.replace(/admission webhook ".*?"/, '').split(/[^\w.-]+|\.(?!\w)/)
  return words.includes(name) && (name !== refused.metadata.name || message.toLowerCase().includes(kind.toLowerCase()))
}

function nodePortsOf(object: KubeObject | undefined): number[] {
  const ports = object && groupKindOf(object) === 'Service' ? itemsOf((object as Service).spec?.ports) : []
  return ports.flatMap(({ nodePort }) => nodePort ?? [])
}

function holdsNodePort(holder: KubeObject | undefined, { object, refusal }: Previewed): boolean {
  const isTaken = refusal?.message?.includes('port is already allocated') ?? false
  return isTaken && nodePortsOf(holder).some((port) => nodePortsOf(object).includes(port))
}

function mayLift(cure: Previewed, refused: Previewed, isNeeded: boolean): boolean {
  const { object, change } = cure
  const { code, message = '' } = refused.refusal ?? { code: 0 }
  const groupKind = groupKindOf(object)
  if (missingNamespace(refused.refusal)) return isNeeded && groupKind === 'Namespace'
  if (change === 'unchanged') return false
  const isBeside = object.metadata.namespace === refused.object.metadata.namespace
  if (groupKind === CRD) return isNeeded
  if (groupKind === 'ResourceQuota')
    return isBeside && change === 'changed' && message.includes(`quota: ${object.metadata.name}`)
  if (groupKind === 'LimitRange')
    return isNeeded && change === 'changed' && /m(in|ax)imum \S+ usage per|limit to request ratio/.test(message)
  if (groupKind === STORAGE_CLASS && message.includes('must support resize')) return isNeeded
  if (groupKind === 'Namespace' && message.includes('violates PodSecurity')) return isNeeded
  if (groupKind.startsWith('ValidatingAdmissionPolicy'))
    return change === 'changed' && message.includes(`'${object.metadata.name}'`)
  if (holdsNodePort(cure.live, refused)) return true
  if (change !== 'created') return false
  if (BY_POLICY.test(message)) return NOT_FOUND.test(message) && mentions(message, refused.object, object)
  return isNeeded && (code === 403 || code === 404) && PREREQUISITE.test(groupKind)
}

/** Each refused item with the items whose write may get it accepted. */
export function curesAmong(items: Previewed[], refused: Previewed[]): Map<Previewed, Previewed[]> {
  const toWrite = refused.length > 0 ? items.filter(({ needsWrite }) => needsWrite) : []
  const needsOf = dependenciesAmong(toWrite)
  const cures = refused.map((item): [Previewed, Previewed[]] => {
    const needs = needsOf(item)
    // A new namespace refuses every object, which must not make the search quadratic.
    const candidates = missingNamespace(item.refusal) || item.refusal?.code === 404 ? needs : toWrite
    return [item, candidates.filter((other) => other !== item && mayLift(other, item, needs.includes(other)))]
  })
  return new Map(cures.filter(([, found]) => found.length > 0))
}

/** The release's own webhook, if the item was refused because that is down. The release may be what mends it. */
export function silentWebhookOf({ object, refusal }: Previewed, items: Previewed[]): Previewed | undefined {
  const name = /failed calling webhook "(.*?)"/.exec(refusal?.message ?? '')?.[1]
  if (!name || (isBuiltIn(object) && groupKindOf(object) !== INGRESS)) return undefined
  return items.find((item) =>
    itemsOf(valueAt(item.object, ['webhooks']) as { name: string }[]).some((webhook) => webhook.name === name),
  )
}

/** The object that is to be pruned and that holds the item's node port, its host or its room in a quota. */
export function blockerOf(refused: Previewed, pruned: KubeObject[]): KubeObject | undefined {
  const { object, refusal } = refused
  const message = refusal?.message ?? ''
  const sameKind = pruned.filter((other) => groupKindOf(other) === groupKindOf(object))
  return sameKind.find(
    (other) =>
      holdsNodePort(other, refused) ||
      (BY_POLICY.test(message) && mentions(message, object, other)) ||
      (message.includes('exceeded quota') && other.metadata.namespace === object.metadata.namespace),
  )
}
