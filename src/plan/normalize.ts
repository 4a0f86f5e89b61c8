// From manifests as they are written to the objects that are sent.
import { randomInt } from 'node:crypto'
import { BOOKKEEPING, LAST_APPLIED } from '../model/annotations.js'
import { about, Fault } from '../model/fault.js'
import type { Config } from '../model/kinds.js'
import type { Manifest } from '../model/manifest.js'
import { groupKindOf, groupOf, idOf, type KubeObject, type ResourceType } from '../model/object.js'
import type { Cause } from '../model/report.js'

/** Left in by `kubectl get -o yaml`. */
const SERVER_METADATA = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink']
const SERVER_ANNOTATIONS = [LAST_APPLIED, 'deployment.kubernetes.io/revision', ...Object.values(BOOKKEEPING)]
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

/** Edits the object in place. */
export function normalize(object: KubeObject): void {
  const { metadata } = object
  for (const field of SERVER_METADATA) Reflect.deleteProperty(metadata, field)
  for (const name of SERVER_ANNOTATIONS) Reflect.deleteProperty(metadata.annotations ?? {}, name)
  delete object.status
  if (groupKindOf(object) === 'Application.argoproj.io') Reflect.deleteProperty(object, 'operation')
  foldStringData(object)
  // Naming it ourselves lets the write be recorded first, and repeated safely.
  metadata.name ||=
    (metadata.generateName ?? '').slice(0, 58) +
    Array.from({ length: 5 }, () => NAME_LETTERS[randomInt(NAME_LETTERS.length)]).join('')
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
  if (!given || metadata.namespace === given || groupOf(type) === 'rbac.authorization.k8s.io') return
  throw new Fault({
    code: 'invalid-manifest',
    title: `It names namespace \`${metadata.namespace}\`, but the \`namespace\` input is \`${given}\`.`,
    remedy: 'Remove `metadata.namespace` from it or, to deploy to several namespaces, remove the input.',
    ...about(manifest, ['metadata', 'namespace']),
  })
}

export function refuseDuplicates(manifests: Manifest[]): void {
  const seen = new Map<string, Manifest>()
  const causes: Cause[] = []
  for (const manifest of manifests) {
    const id = idOf(manifest.object)
    const first = seen.get(id)?.locate([])
    if (seen.has(id)) {
      const title = `It is given twice${first ? `: also at \`${first.file}:${first.line ?? 1}\`` : ''}.`
      causes.push({ code: 'invalid-manifest', title, remedy: 'Remove or rename one of the two.', ...about(manifest) })
    } else seen.set(id, manifest)
  }
  if (causes.length > 0) throw new Fault(causes)
}
