// Who else has written to an object: kubectl's apply, whose place we take, a person's tool, or a controller.
import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER, LAST_APPLIED } from '../model/annotations.js'
import { type FieldPath, valueAt } from '../model/field.js'
import {
  type Fields,
  fieldsOf,
  isOurs,
  type Manager,
  ourEntry,
  pathsOf,
  presentIn,
  union,
  without,
} from '../model/managed-fields.js'
import { annotationOf, groupKindOf, isBuiltIn, type KubeObject } from '../model/object.js'
import { CONTROLLERS, PROJECTS } from '../projects/projects.js'
import { foldStringData } from './normalize.js'

const CLIENT_SIDE = /^(kubectl(-client-side-apply|-create|-last-applied)?|before-first-apply)$/
const BY_HAND = /^(kubectl(-.+)?|before-first-apply)$/
const INSTALLER = /^(kubectl-create|before-first-apply)$/
const LAST_APPLIED_FIELD: Fields = { 'f:metadata': { 'f:annotations': { [`f:${LAST_APPLIED}`]: {} } } }

export function managersOf(object: KubeObject): Manager[] {
  return object.metadata.managedFields ?? []
}

export function isKubectlApply(live: KubeObject, { manager = '', operation, subresource }: Manager): boolean {
  if (subresource) return false
  if (manager === 'kubectl' && operation === 'Apply') return true
  return CLIENT_SIDE.test(manager) && annotationOf(live, LAST_APPLIED) !== undefined
}

function installsOnce(manager: string): boolean {
  return PROJECTS.some(({ deployer }) => deployer?.writesOnce && deployer.managers.test(manager))
}

/** A tool that wrote once, and will not come back to keep its fields. */
export function isByHand({ manager = '', subresource }: Manager): boolean {
  return !subresource && (BY_HAND.test(manager) || installsOnce(manager))
}

export function handMadeFields(live: KubeObject): Fields {
  return union(...managersOf(live).filter(isByHand).map(fieldsOf))
}

function lastApplied(live: KubeObject): KubeObject | undefined {
  try {
    const object = JSON.parse(annotationOf(live, LAST_APPLIED) ?? '') as KubeObject
    foldStringData(object)
    return object
  } catch {
    return undefined
  }
}

/** The server copies each of a pod's two names for its account to the other, so they can only go together. */
function withBothAccountNames(fields: Fields): Fields {
  const all = Object.fromEntries(Object.entries(fields).map(([key, child]) => [key, withBothAccountNames(child)]))
  return all['f:containers'] && (all['f:serviceAccountName'] ?? all['f:serviceAccount'])
    ? { ...all, 'f:serviceAccountName': {}, 'f:serviceAccount': {} }
    : all
}

/** The fields in which the server keeps what was written to these. */
function asStored(fields: Fields, live: KubeObject): Fields {
  if (groupKindOf(live) !== 'Secret') return isBuiltIn(live) ? withBothAccountNames(fields) : fields
  const { 'f:stringData': keys, ...rest } = fields
  return keys ? union(rest, { 'f:data': keys }) : rest
}

/** What kubectl's manifest held, edited since or not. It also owns the defaults, which stay: adoption changes nothing. */
export function kubectlFields(live: KubeObject): Fields {
  const managers = managersOf(live).filter((manager) => isKubectlApply(live, manager))
  if (managers.length === 0) return {}
  const applied = managers.filter(({ operation }) => operation === 'Apply').map(fieldsOf)
  const written = union(...applied, presentIn(handMadeFields(live), lastApplied(live)))
  return union(asStored(written, live), presentIn(LAST_APPLIED_FIELD, live))
}

/** The fields that the manager has lost by `after`. */
export function lostBy(entry: Manager, after: KubeObject): Fields {
  const same = managersOf(after).find(
    ({ manager, operation, subresource }) =>
      manager === entry.manager && operation === entry.operation && subresource === entry.subresource,
  )
  return without(fieldsOf(entry), fieldsOf(same))
}

/** Who loses which fields to our apply: the edits that it overwrites. kubectl's apply is one only if it came after us. */
export function overwrittenEdits(live: KubeObject, preview: KubeObject): { manager: string; paths: FieldPath[] }[] {
  const ours = ourEntry(live)
  const editsOf = (entry: Manager): FieldPath[] =>
    // A field that we own too was not edited.
    // A field that an installer loses outright is a default of one that we dropped.
    pathsOf(without(lostBy(entry, preview), fieldsOf(ours))).filter(
      (path) =>
        path.at(-1) !== LAST_APPLIED &&
        !isDeepStrictEqual(valueAt(live, path), valueAt(preview, path)) &&
        !(
          (INSTALLER.test(entry.manager ?? '') || installsOnce(entry.manager ?? '')) &&
          valueAt(preview, path) === undefined
        ),
    )
  return managersOf(live)
    .filter((entry) => entry.manager !== FIELD_MANAGER && entry.subresource !== 'status')
    .filter(({ manager = '' }) => !CONTROLLERS.some(({ managers }) => managers.test(manager)))
    .filter((entry) => ours !== undefined || !isKubectlApply(live, entry))
    .map((entry) => ({ manager: entry.manager ?? 'unknown', paths: editsOf(entry) }))
    .filter(({ paths }) => paths.length > 0)
}

function deployerOf(live: KubeObject, entry: Manager): string | undefined {
  if (entry.subresource) return undefined
  if (isKubectlApply(live, entry)) return 'kubectl'
  return PROJECTS.find(({ deployer }) => deployer?.managers.test(entry.manager ?? ''))?.deployer?.name
}

/**
 * The other tool that has deployed the object since we did, if one has. Our own apply removes kubectl's entries. The
 * server gives no time to an apply that changed nothing, and counts in whole seconds: in doubt, the other was later.
 */
export function laterDeployerOf(live: KubeObject): string | undefined {
  const ourTime = ourEntry(live)?.time ?? ''
  const isLater = (entry: Manager): boolean => isKubectlApply(live, entry) || !entry.time || entry.time >= ourTime
  return managersOf(live)
    .filter(isLater)
    .map((entry) => deployerOf(live, entry))
    .find(Boolean)
}

/** When any tool last deployed a change to the object. */
export function deployedAt(live: KubeObject): string {
  const times = managersOf(live).flatMap((entry) =>
    isOurs(entry) || deployerOf(live, entry) ? (entry.time ?? []) : [],
  )
  return [live.metadata.creationTimestamp ?? '', ...times].sort().at(-1) ?? ''
}
