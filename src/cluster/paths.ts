// The URLs of the Kubernetes API.
import type { ResourceType } from '../model/object.js'
import { ApiError, type ObjectName } from './api.js'

export type Query = Record<string, string | number | boolean | undefined>

/** Escaping is not enough: servers decode and tidy a path before they route it, and no name at all means every object. */
function segment(text: string, field: string): string {
  if (!/^\.{0,2}$|[/%]|\p{Surrogate}/u.test(text)) return encodeURIComponent(text)
  const message = `Invalid value: ${JSON.stringify(text)}: may not be empty, "." or "..", or contain "/" or "%"`
  throw new ApiError({
    code: 422,
    reason: 'Invalid',
    message: `${field}: ${message}`,
    details: { causes: [{ field, message }] },
  })
}

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)] as [string, string]] : [],
  )
  return pairs.length ? `${path}?${new URLSearchParams(pairs).toString()}` : path
}

export function groupPath(group: string): string {
  return `/apis/${segment(group, 'apiVersion')}`
}

export function versionPath(apiVersion: string): string {
  const slash = apiVersion.indexOf('/')
  return `${slash < 0 ? '/api' : groupPath(apiVersion.slice(0, slash))}/${segment(apiVersion.slice(slash + 1), 'apiVersion')}`
}

export function collectionPath(type: ResourceType, namespace: string | undefined): string {
  const scope =
    type.namespaced && namespace !== undefined ? `/namespaces/${segment(namespace, 'metadata.namespace')}` : ''
  return `${versionPath(type.apiVersion)}${scope}/${type.plural}`
}

export function objectPath(type: ResourceType, { namespace, name }: ObjectName): string {
  return `${collectionPath(type, namespace)}/${segment(name, 'metadata.name')}`
}
