// How Helm stores a release: one Secret or ConfigMap for each revision.
import { gunzipSync, gzipSync } from 'node:zlib'
import type { Config } from '../../model/kinds.js'
import type { KubeObject } from '../../model/object.js'

/** A revision's content. `helm upgrade --output json` prints the same. */
export interface HelmRelease {
  info: { status: string; description?: string; last_deployed?: string }
  /** The values that the user gave. */
  config?: unknown
  manifest?: string
  hooks?: { path: string; manifest: string; events?: string[] }[]
  apply_method?: string
}

export interface Revision {
  number: number
  status: string
  labels: Record<string, string>
  stored: KubeObject
}

/** Its value is the revision's own number if Helm wrote its objects, though it then failed. */
export const WRITTEN = 'rollout-gate/written'

export function selectorOf(release: string): string {
  return `owner=helm,name=${release}`
}

export function revisionOf(stored: KubeObject): Revision {
  const labels = stored.metadata.labels ?? {}
  return { number: Number(labels.version), status: labels.status ?? '', labels, stored }
}

export function contentOf({ stored }: Revision): HelmRelease {
  const text = (stored as Config).data?.release ?? ''
  const bytes = Buffer.from(stored.kind === 'Secret' ? Buffer.from(text, 'base64').toString() : text, 'base64')
  return JSON.parse((bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString()) as HelmRelease
}

/** The `data` that stores this content. */
export function dataOf({ stored }: Revision, content: HelmRelease): Config['data'] {
  const text = gzipSync(JSON.stringify(content)).toString('base64')
  return { release: stored.kind === 'Secret' ? Buffer.from(text).toString('base64') : text }
}

export function isPending({ status }: Revision): boolean {
  return status.startsWith('pending-')
}

/** Helm 4 applies a release on the server, unless Helm 3 installed it. */
export function isServerSide(content: HelmRelease): boolean {
  return content.apply_method === 'ssa'
}

/** The revision whose objects are live, with which an upgrade compares. Undefined for an install. Revisions are always newest first. */
export function baseOf(revisions: Revision[]): Revision | undefined {
  const [latest] = revisions
  if (latest?.status === 'uninstalled') return undefined
  return (
    revisions.find(({ status, labels, number }) => status === 'deployed' || labels[WRITTEN] === String(number)) ??
    latest
  )
}
