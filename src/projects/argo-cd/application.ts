// Reading an Argo CD Application.
import { itemsOf } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'

export const APPLICATION = 'Application.argoproj.io'
export const REFRESH = 'argocd.argoproj.io/refresh'
/** The controller removes the annotation once it has compared the Application with its source again. */
export const REFRESH_PATCH = { metadata: { annotations: { [REFRESH]: 'normal' } } }
/** The name in an operation's `info` under which we put its id. */
export const OPERATION_ID = 'rollout-gate'

export interface Source {
  repoURL?: string
  chart?: string
  targetRevision?: string
}

/** One source, or several in the same order as their revisions. */
export interface Sourced {
  source?: Source
  sources?: Source[]
  revision?: string
  revisions?: string[]
}

export interface Operation {
  info?: { name?: string; value?: string }[]
  sync?: Sourced & { dryRun?: boolean }
}

export interface ManagedResource {
  group?: string
  kind?: string
  namespace?: string
  name?: string
  status?: string
  message?: string
  hook?: boolean
  hookPhase?: string
  requiresPruning?: boolean
  health?: { status?: string; message?: string }
}

export interface OperationState {
  phase?: string
  message?: string
  startedAt?: string
  finishedAt?: string
  operation?: Operation
  syncResult?: Sourced & { resources?: ManagedResource[] }
}

interface Compared extends Sourced {
  destination?: { server?: string; name?: string; namespace?: string }
  ignoreDifferences?: unknown
}

interface Spec extends Compared {
  sourceHydrator?: unknown
  syncPolicy?: {
    automated?: { enabled?: boolean; prune?: boolean; allowEmpty?: boolean; selfHeal?: boolean }
    syncOptions?: string[]
    retry?: unknown
  }
}

interface Status {
  sync?: Sourced & { status?: string; comparedTo?: Compared }
  health?: { status?: string; message?: string }
  reconciledAt?: string
  operationState?: OperationState
  resources?: ManagedResource[]
  history?: (Sourced & { id?: number })[]
  summary?: { images?: string[] }
}

export type Application = KubeObject<Spec, Status> & { operation?: Operation }

export function sourcesOf(holder: Sourced | undefined): Source[] {
  const several = itemsOf(holder?.sources)
  return several.length > 0 ? several : [holder?.source ?? []].flat()
}

export function revisionsOf(holder: Sourced | undefined): string[] {
  const all = Array.isArray(holder?.revisions) && holder.revisions.length > 0 ? holder.revisions : [holder?.revision]
  return all.filter((revision): revision is string => typeof revision === 'string' && revision !== '')
}

/** A commit may be given by its first seven or more digits. */
export function hasRevision(holder: Sourced | undefined, wanted: string): boolean {
  const isCommit = /^[\da-f]{7,}$/i.test(wanted)
  return revisionsOf(holder).some((revision) =>
    isCommit ? revision.startsWith(wanted.toLowerCase()) : revision === wanted,
  )
}

/** Whether `wanted` is what the Application follows: its branch or tag, or the commit that Argo CD found there. */
export function follows(app: Application, wanted: string): boolean {
  return (
    hasRevision(app.status?.sync, wanted) ||
    sourcesOf(app.spec).some(({ targetRevision }) => (targetRevision || 'HEAD') === wanted)
  )
}

export function syncsItself({ spec }: Application): boolean {
  const automated = spec?.syncPolicy?.automated
  return Boolean(automated) && automated?.enabled !== false
}

export function isOperating({ operation, status }: Application): boolean {
  return Boolean(operation) || ['Running', 'Terminating'].includes(status?.operationState?.phase ?? '')
}

export function hasId(operation: Operation | undefined, id: string): boolean {
  return itemsOf(operation?.info).some(({ name, value }) => name === OPERATION_ID && value === id)
}
