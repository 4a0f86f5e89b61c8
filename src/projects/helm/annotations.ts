// What a chart asks for by annotations.
import type { Hook, HookEvent } from '../../model/hook.js'
import { annotationOf, type KubeObject } from '../../model/object.js'

const HOOK = 'helm.sh/hook'

function isDeployEvent(event: string): event is HookEvent {
  return /^(pre|post)-(install|upgrade)$/.test(event)
}

export function helmHookOf(object: KubeObject): Hook | undefined {
  const events = (annotationOf(object, HOOK)?.split(',') ?? []).map((event) => event.trim().toLowerCase())
  // Helm 2 installed CRDs by a hook. They are ordinary objects to us.
  if (events.length === 0 || events.includes('crd-install')) return undefined
  const weight = Number.parseInt(annotationOf(object, `${HOOK}-weight`) ?? '', 10) || 0
  return { events: events.filter(isDeployEvent), weight }
}

export function helmKeeps(object: KubeObject): string | undefined {
  const isKept = annotationOf(object, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep'
  return isKept ? 'it is marked `helm.sh/resource-policy: keep`' : undefined
}
