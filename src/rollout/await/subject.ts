import type { Expectation, Health, HealthRule, Problem } from '../../model/health.js'
import type { Manifest } from '../../model/manifest.js'
import type { KubeObject, ResourceType } from '../../model/object.js'

/** An object to await. */
export interface Awaited {
  /** As our write returned it, or as just read. */
  object: KubeObject
  type: ResourceType
  rule: HealthRule
  /** Whether this run created it or changed its spec. */
  written?: boolean
  grace?: number
  /** Where its lines are: its own manifest first, then that of a template that it refers to. */
  manifests?: Manifest[]
  operation?: Expectation['operation']
}

/** The problems of one object that are one fault. */
export interface Finding {
  key: string
  /** The one that shows it best. */
  problem: Problem
  problems: Problem[]
}

/** A pure function of the store and the time. */
export interface Assessment {
  object: KubeObject
  health: Health
  findings: Finding[]
  /** New pods that are ready and have stayed so. */
  steadyPods: number
}

export interface Subject extends Assessment {
  awaited: Awaited
  pinned: KubeObject
  observed?: KubeObject
  /** By our clock, and by the cluster's (0 if this run did not write it). */
  startedMs: number
  writtenAt: number
  readyMs?: number
  /** A part follows its Application, so nothing supersedes it. */
  isPart: boolean
  parts: Subject[]
  /** It cannot be judged until a list or a reply arrives. */
  blocked: boolean
}

export function isDone({ health }: Assessment): boolean {
  return health.state === 'ready' || health.state === 'applied'
}

export function isOver(assessment: Assessment): boolean {
  return isDone(assessment) || assessment.health.state === 'failed' || assessment.health.state === 'superseded'
}
