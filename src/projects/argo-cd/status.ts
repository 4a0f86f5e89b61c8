// What an Application's status is about: which spec, which revision, and which objects in this cluster.
import { isDeepStrictEqual } from 'node:util'
import { isRecord, itemsOf } from '../../model/field.js'
import { BUILT_IN_REVISIONS, CLAIM, JOB } from '../../model/group-kinds.js'
import type { Ref } from '../../model/object.js'
import { ARGO_ROLLOUT } from '../argo-rollouts/rollout.js'
import { KRUISE_WORKLOADS } from '../kruise/workload-health.js'
import {
  APPLICATION,
  type Application,
  type ManagedResource,
  revisionsOf,
  type Sourced,
  sourcesOf,
} from './application.js'

/** Kinds with pods or storage to explain, and children. Argo CD's word stands for the rest. */
const PART_KINDS = new Set([
  ...Object.keys(BUILT_IN_REVISIONS),
  ...Object.keys(KRUISE_WORKLOADS),
  ARGO_ROLLOUT,
  JOB,
  CLAIM,
  APPLICATION,
])

/** Argo CD drops empty values when it copies the spec. */
function essenceOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value || undefined
  const entries = Object.entries(value)
    .map(([key, item]) => [key, essenceOf(item)])
    .filter(([, item]) => item !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

function isAlike(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(essenceOf(a), essenceOf(b))
}

/** A hydrator derives the source, so the spec has none to compare. */
export function hasSpecSources({ spec }: Application, holder: Sourced | undefined): boolean {
  return isRecord(spec?.sourceHydrator) || isAlike(sourcesOf(spec), sourcesOf(holder))
}

/** There is no observedGeneration: the status holds a copy of what it was compared to. */
export function isCompared(app: Application): boolean {
  const compared = app.status?.sync?.comparedTo
  const { name, server, namespace } = app.spec?.destination ?? {}
  const seen = compared?.destination
  return (
    hasSpecSources(app, compared) &&
    isAlike([name || server, namespace], [name ? seen?.name : seen?.server, seen?.namespace]) &&
    isAlike(app.spec?.ignoreDifferences, compared?.ignoreDifferences)
  )
}

export function isSameRevision(a: Sourced | undefined, b: Sourced | undefined): boolean {
  return isDeepStrictEqual(revisionsOf(a), revisionsOf(b))
}

export function shorten(revision: string): string {
  return /^[\da-f]{40,}$/.test(revision) ? revision.slice(0, 7) : revision
}

export function revisionText(holder: Sourced | undefined): string {
  return revisionsOf(holder).map(shorten).join(', ') || 'an unknown revision'
}

export function resourcesOf(app: Application): ManagedResource[] {
  return itemsOf(app.status?.resources).filter(({ hook }) => !hook)
}

export function nameOf({ kind, name }: ManagedResource): string {
  return `${kind}/${name}`
}

/** Those that are as git has them, if they are in this cluster. */
export function partsAmong({ spec }: Application, resources: ManagedResource[]): Ref[] {
  const { server, name } = spec?.destination ?? {}
  if (name !== 'in-cluster' && !/^https:\/\/kubernetes\.default\.svc\/?$/.test(server ?? '')) return []
  return resources
    .filter(({ status, requiresPruning }) => status === 'Synced' && !requiresPruning)
    .map(({ group, kind, namespace, name = '' }) => ({
      groupKind: `${kind}${group ? `.${group}` : ''}`,
      namespace,
      name,
    }))
    .filter(({ groupKind }) => PART_KINDS.has(groupKind))
}
