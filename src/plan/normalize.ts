// From manifests as they are written to the objects that are sent.
import { randomInt } from 'node:crypto'
import { BOOKKEEPING, LAST_APPLIED } from '../model/annotations.js'
import { about, Fault } from '../model/fault.js'
import { isRecord, valueAt } from '../model/field.js'
import { CRD, RBAC_GROUP } from '../model/group-kinds.js'
import type { Config } from '../model/kinds.js'
import type { Location, Manifest } from '../model/manifest.js'
import { groupKindOf, groupOf, idOf, isBuiltIn, type KubeObject, type ResourceType } from '../model/object.js'
import { podSpecsOf } from '../model/pods.js'
import type { Cause } from '../model/report.js'
import { hookOf, knownKind } from '../projects/projects.js'

/** Left in by `kubectl get -o yaml`. */
const SERVER_METADATA = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink']
const SERVER_ANNOTATIONS = [LAST_APPLIED, 'deployment.kubernetes.io/revision', ...Object.values(BOOKKEEPING)]
const STRING_MAPS = new Set(['data', 'labels', 'annotations', 'matchLabels', 'nodeSelector', 'selector', 'parameters'])
const NAME_LETTERS = 'bcdfghjklmnpqrstvwxz2456789'

/** The server does not track `stringData`, so a key dropped from it would stay for ever. */
export function foldStringData(object: KubeObject): void {
  const secret = object as Config
  if (groupKindOf(object) !== 'Secret' || !secret.stringData) return
  const encoded = Object.entries(secret.stringData).map(
    ([key, value]) => [key, Buffer.from(value).toString('base64')] as const,
  )
  secret.data = { ...secret.data, ...Object.fromEntries(encoded) }
  delete secret.stringData
}

/**
 * Templates leave empty fields behind. An apply would own each, and one in a list item's key, such as a port's
 * `protocol`, would add that item again on every run. In a map of strings, the server reads null as an empty string.
 */
function dropNulls(value: unknown): void {
  if (Array.isArray(value)) value.forEach(dropNulls)
  if (!isRecord(value)) return
  for (const key in value) {
    if (value[key] === null) Reflect.deleteProperty(value, key)
    else if (!STRING_MAPS.has(key)) dropNulls(value[key])
  }
}

/** The server fills either name from the other, so one that we did not own would bring a dropped account back. */
function nameAccountsTwice(object: KubeObject): void {
  for (const { spec } of podSpecsOf(object)) {
    const name = [spec.serviceAccountName, spec.serviceAccount].find((each) => each && typeof each === 'string')
    if (name) Object.assign(spec, { serviceAccountName: name, serviceAccount: name })
  }
}

/** Edits the object in place. */
export function normalize(object: KubeObject): void {
  const { metadata } = object
  for (const field of SERVER_METADATA) Reflect.deleteProperty(metadata, field)
  for (const name of SERVER_ANNOTATIONS) Reflect.deleteProperty(metadata.annotations ?? {}, name)
  delete object.status
  for (const field of knownKind(object).commandFields ?? []) Reflect.deleteProperty(object, field)
  // A controller fills in the rules of an aggregated role. Applying none would take its rights away for a moment.
  if (object.kind === 'ClusterRole' && valueAt(object, ['aggregationRule'])) Reflect.deleteProperty(object, 'rules')
  foldStringData(object)
  // Custom resources, and their schemas, may give null a meaning.
  if (isBuiltIn(object) && groupKindOf(object) !== CRD) {
    dropNulls(object)
    nameAccountsTwice(object)
  }
  // Naming it ourselves lets the write be recorded first, and repeated safely.
  metadata.name ||=
    (metadata.generateName ?? '').slice(0, 58) +
    Array.from({ length: 5 }, () => NAME_LETTERS[randomInt(NAME_LETTERS.length)]).join('')
}

/** The line of the kustomization that set the object's namespace, if one did. */
export function kustomizedNamespaceOf({ locate }: Manifest): Location | undefined {
  const location = locate(['metadata', 'namespace'])
  return /(^|\/)kustomization(\.ya?ml)?$/i.test(location?.file ?? '') ? location : undefined
}

/** Edits the object in place. Throws if it would leave the namespace that was `given`. */
export function placeInNamespace(
  manifest: Manifest,
  type: ResourceType,
  given: string | undefined,
  fallback: string,
): void {
  const { metadata } = manifest.object
  if (!type.namespaced) {
    delete metadata.namespace
    return
  }
  metadata.namespace ||= given ?? fallback
  if (!given || metadata.namespace === given || groupOf(type) === RBAC_GROUP) return
  // One cause then stands for all of the kustomization's objects.
  const location = kustomizedNamespaceOf(manifest)
  throw new Fault({
    code: 'invalid-manifest',
    title: `${location ? 'The kustomization sets' : 'It names'} namespace \`${metadata.namespace}\`, but the \`namespace\` input is \`${given}\`.`,
    remedy: `To deploy to \`${given}\`, set \`replace-namespace: ${metadata.namespace}\` or remove this line. To deploy where the manifests say, remove the input.`,
    ...(location ? { location } : about(manifest, ['metadata', 'namespace'])),
  })
}

/** A chart may give one object as an ordinary one and as a hook, or as hooks for different events. */
export function refuseDuplicates(manifests: Manifest[]): void {
  const seen = new Map<string, Manifest>()
  const causes = manifests.flatMap((manifest): Cause[] => {
    const keys = (hookOf(manifest.object)?.events ?? ['']).map((event) => `${idOf(manifest.object)} ${event}`)
    const earlier = keys.map((key) => seen.get(key)).find(Boolean)
    for (const key of keys) seen.set(key, earlier ?? manifest)
    if (!earlier) return []
    const first = earlier.locate([])
    const title = `It is given twice${first ? `: also at \`${first.file}:${first.line ?? 1}\`` : ''}.`
    return [{ code: 'invalid-manifest', title, remedy: 'Remove or rename one of the two.', ...about(manifest) }]
  })
  if (causes.length > 0) throw new Fault(causes)
}
