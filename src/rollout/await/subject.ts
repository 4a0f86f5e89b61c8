import type { Expectation, Health, HealthRule, KindFacts, Problem } from '../../model/health.js'
import type { Job } from '../../model/kinds.js'
import { fieldsOf, union } from '../../model/managed-fields.js'
import type { Manifest } from '../../model/manifest.js'
import type { KubeObject, ResourceType } from '../../model/object.js'
import { kubectlFields, managersOf } from '../../plan/managers.js'
import type { Clocks } from './stability.js'

/** An object to await. */
export interface Awaited {
  /** As our write returned it, or as just read. */
  object: KubeObject
  type: ResourceType
  rule: HealthRule
  /** Whether this run created it or changed its spec. */
  written?: boolean
  grace?: number
  /** Another program is still writing it, so a change or a deletion is no fault. */
  isFollowed?: boolean
  /** For a Job: its failed tries never end the wait early. Default: its manifest sets a `backoffLimit`. */
  honoursTries?: boolean
  /** Where its lines are: its own manifest first, then that of a template that it refers to. */
  manifests?: Manifest[]
  operation?: Expectation['operation']
}

/** The problems of one object that are one fault. */
export interface Finding {
  key: string
  /** The problem that is reported for all of them. */
  problem: Problem
  problems: Problem[]
}

/** A pure function of the store and the time. */
export interface Assessment {
  object: KubeObject
  health: Health
  findings: Finding[]
  /** New pods that are ready and have stayed so. */
  stablePods: number
  /** It is done, or its pods are ready and only `stable-for` remains. */
  isUp: boolean
}

export interface Subject extends Assessment {
  awaited: Awaited
  pinned: KubeObject
  observed?: KubeObject
  kindFacts?: KindFacts
  /** When its wait began, by our clock. */
  startedMs: number
  /** By the cluster's clock, or 0 if this run did not write it. */
  writtenAt: number
  readyMs?: number
  /** While it is up: since when, by the cluster's clock, or 0 if that is not known. */
  upAt?: number
  /** Another awaited object deploys it, and may change its template, so it is never superseded. */
  isPart: boolean
  parts: Subject[]
  /** It cannot be judged until a list or a reply arrives. */
  blocked: boolean
}

export function newSubject(awaited: Awaited, isPart: boolean, { elapsed, clusterNow }: Clocks): Subject {
  return {
    awaited,
    object: awaited.object,
    pinned: awaited.object,
    health: { state: 'progressing', message: '' },
    findings: [],
    stablePods: 0,
    isUp: false,
    startedMs: elapsed(),
    // The cluster's times are in whole seconds, and the write began a moment ago.
    writtenAt: awaited.written ? Math.floor(clusterNow() / 1000) * 1000 - 1000 : 0,
    isPart,
    parts: [],
    blocked: true,
  }
}

const DEFAULT_BACKOFF_LIMIT = 6

/** In a live Job the server has filled in the default. Only an apply leaves a trace of what its manifest said. */
function mayHaveDefaultLimit(job: KubeObject): boolean {
  const applied = managersOf(job).filter(({ operation }) => operation === 'Apply')
  const stated = union(kubectlFields(job), ...applied.map(fieldsOf))
  return job.metadata.uid !== undefined && !stated['f:spec']?.['f:backoffLimit']
}

export function honoursTries(awaited: Awaited): boolean {
  const job = (awaited.manifests?.[0]?.object ?? awaited.object) as Job
  const { spec } = job
  const unset =
    spec?.backoffLimit === DEFAULT_BACKOFF_LIMIT && mayHaveDefaultLimit(job) ? DEFAULT_BACKOFF_LIMIT : undefined
  return awaited.honoursTries ?? (spec?.backoffLimitPerIndex ?? spec?.backoffLimit ?? unset) !== unset
}

export function isDone({ health }: Pick<Assessment, 'health'>): boolean {
  return health.state === 'ready' || health.state === 'applied'
}

export function isOver(assessment: Assessment): boolean {
  return isDone(assessment) || assessment.health.state === 'failed' || assessment.health.state === 'superseded'
}
