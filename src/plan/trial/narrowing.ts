// Narrows a Service's selector to the old or the new pods, in a way that `kubectl apply` undoes.
//
// kubectl removes only the keys that its last-applied annotation lists, so the added label is listed there too.
import { LAST_APPLIED, NARROWED } from '../../model/annotations.js'
import { isRecord } from '../../model/field.js'
import { parseJson } from '../../model/json.js'
import type { Service } from '../../model/kinds.js'
import { annotationOf, withAnnotation } from '../../model/object.js'

/** What was added, and the last-applied annotation as it was. */
interface Mark {
  label: string
  lastApplied?: string
}

function markOf(service: Service): Mark | undefined {
  const mark = parseJson(annotationOf(service, NARROWED) ?? '')
  return isRecord(mark) && typeof mark.label === 'string' ? (mark as unknown as Mark) : undefined
}

export function isNarrowed(service: Service): boolean {
  return markOf(service) !== undefined
}

function withLabel<T extends Partial<Service>>(service: T, label: string, value: string): T {
  return { ...service, spec: { ...service.spec, selector: { ...service.spec?.selector, [label]: value } } }
}

/** For a live Service or a manifest. */
export function narrowed(given: Service, label: string, value: string): Service {
  const service = widened(given)
  const { apiVersion, kind, metadata, spec } = service
  const lastApplied = annotationOf(service, LAST_APPLIED)
  const earlier = parseJson(lastApplied ?? '')
  const listed = isRecord(earlier)
    ? (earlier as unknown as Service)
    : { apiVersion, kind, metadata: { name: metadata.name }, spec: { selector: spec?.selector } }
  const marked = withAnnotation(withLabel(service, label, value), NARROWED, JSON.stringify({ label, lastApplied }))
  return withAnnotation(
    marked,
    LAST_APPLIED,
    JSON.stringify(withAnnotation(withLabel(listed, label, value), NARROWED, '')),
  )
}

/** The Service as it was before it was narrowed. */
export function widened(service: Service): Service {
  const mark = markOf(service)
  if (!mark) return service
  const { [NARROWED]: _mark, [LAST_APPLIED]: _listed, ...annotations } = service.metadata.annotations ?? {}
  const { [mark.label]: _value, ...selector } = service.spec?.selector ?? {}
  const plain = { ...service, metadata: { ...service.metadata, annotations }, spec: { ...service.spec, selector } }
  return withAnnotation(plain, LAST_APPLIED, mark.lastApplied)
}

/** The merge patch from a live Service to its narrowed or widened form. */
export function selectorPatch(live: Service, wanted: Service): object {
  const replacing = (from: object = {}, to: object = {}): object => ({
    ...Object.fromEntries(Object.keys(from).map((key) => [key, null])),
    ...to,
  })
  const { resourceVersion, annotations } = live.metadata
  return {
    metadata: { resourceVersion, annotations: replacing(annotations, wanted.metadata.annotations) },
    spec: { selector: replacing(live.spec?.selector, wanted.spec?.selector) },
  }
}
