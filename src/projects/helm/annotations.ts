// What a chart asks for by annotations.
import type { Hook, HookEvent } from '../../model/hook.js'
import { annotationOf, type KubeObject } from '../../model/object.js'

const HOOK = 'helm.sh/hook'
const RELEASE_NAME = 'meta.helm.sh/release-name'
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace'
export const RESOURCE_POLICY = 'helm.sh/resource-policy'

export interface ReleaseName {
  name: string
  namespace: string
}

function isDeployEvent(event: string): event is HookEvent {
  return /^(pre|post)-(install|upgrade)$/.test(event)
}

function wordsIn(object: KubeObject, annotation: string): string[] {
  return (annotationOf(object, annotation)?.split(',') ?? []).map((word) => word.trim().toLowerCase())
}

export function hookEventsOf(object: KubeObject): string[] {
  return wordsIn(object, HOOK)
}

/** Whether Helm deletes the hook at that moment. */
export function isDeletedOn(object: KubeObject, policy: 'before-hook-creation' | 'hook-succeeded'): boolean {
  const policies = wordsIn(object, `${HOOK}-delete-policy`)
  return (policies.length > 0 ? policies : ['before-hook-creation']).includes(policy)
}

export function helmHookOf(object: KubeObject): Hook | undefined {
  const events = hookEventsOf(object)
  // Helm 2 installed CRDs by a hook. They are ordinary objects to us.
  if (events.length === 0 || events.includes('crd-install')) return undefined
  const weight = Number.parseInt(annotationOf(object, `${HOOK}-weight`) ?? '', 10) || 0
  return { events: events.filter(isDeployEvent), weight }
}

export function helmKeeps(object: KubeObject): string | undefined {
  const isKept = annotationOf(object, RESOURCE_POLICY)?.trim().toLowerCase() === 'keep'
  return isKept ? 'it is marked `helm.sh/resource-policy: keep`' : undefined
}

/** The release that a live object says it belongs to. */
export function helmReleaseOf(live: KubeObject | undefined): ReleaseName | undefined {
  const [name, namespace] = [RELEASE_NAME, RELEASE_NAMESPACE].map((annotation) => annotationOf(live, annotation))
  return name && namespace ? { name, namespace } : undefined
}

/** A copy with what Helm adds to each object that it writes, hooks aside. */
export function withHelmMarks(object: KubeObject, { name, namespace }: ReleaseName): KubeObject {
  const labels = { ...object.metadata.labels, 'app.kubernetes.io/managed-by': 'Helm' }
  const annotations = { ...object.metadata.annotations, [RELEASE_NAME]: name, [RELEASE_NAMESPACE]: namespace }
  return { ...object, metadata: { ...object.metadata, labels, annotations } }
}

/** Also its stored revisions. A hook names no release, so it counts for any. */
export function isOfHelmRelease(object: KubeObject, { name, namespace }: ReleaseName): boolean {
  const { labels } = object.metadata
  const owner =
    labels?.owner === 'helm' ? { name: labels.name, namespace: object.metadata.namespace } : helmReleaseOf(object)
  return owner ? owner.name === name && owner.namespace === namespace : hookEventsOf(object).length > 0
}
