// The rest of the program asks about other projects only here, so that it names none of them.
import { general } from '../health/custom/general.js'
import { isRedeployed } from '../health/identity.js'
import { builtInRuleFor } from '../health/rules.js'
import { BUILT_IN_REVISIONS } from '../model/group-kinds.js'
import type { HealthRule } from '../model/health.js'
import type { Hook } from '../model/hook.js'
import { type GroupKind, groupKindOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { argoCd } from './argo-cd/project.js'
import { argoRollouts } from './argo-rollouts/project.js'
import { flagger } from './flagger/project.js'
import { helm } from './helm/project.js'
import { injectors } from './injectors.js'
import { kruise } from './kruise/project.js'
import { OTHERS } from './others.js'
import type { Controller, OwnedField } from './owned-field.js'
import type { KnownKind, Project } from './project.js'
import { reloader } from './reloader/project.js'

export { isBalancedByPod } from './load-balancers.js'

export const PROJECTS: Project[] = [argoRollouts, kruise, argoCd, flagger, helm, reloader, injectors, ...OTHERS]

export const KNOWN_KINDS = new Map<GroupKind, KnownKind>(PROJECTS.flatMap(({ kinds = {} }) => Object.entries(kinds)))

export const CONTROLLERS: Controller[] = PROJECTS.flatMap(({ controller }) => controller ?? [])
export const OWNED_FIELDS: OwnedField[] = PROJECTS.flatMap(({ ownedFields }) => ownedFields ?? [])
export const TEMPLATE_MARKS: RegExp[] = PROJECTS.flatMap(({ templateMarks }) => templateMarks ?? [])

/** Whether someone has deployed another pod template since we wrote it. */
export function redeployedSince(written: KubeObject, current: KubeObject): boolean {
  return isRedeployed(written, current, TEMPLATE_MARKS)
}

const UNKNOWN: KnownKind = {}

export function knownKind(object: Pick<KubeObject, 'apiVersion' | 'kind'>): KnownKind {
  return KNOWN_KINDS.get(groupKindOf(object)) ?? UNKNOWN
}

/** The kind that keeps a workload's revisions. Undefined unless it replaces its pods when its template changes. */
export function revisionKindOf(groupKind: GroupKind): GroupKind | undefined {
  return BUILT_IN_REVISIONS[groupKind] ?? KNOWN_KINDS.get(groupKind)?.revisions
}

export function ruleFor(object: KubeObject): HealthRule {
  const own = knownKind(object).rule ?? builtInRuleFor(object) ?? general
  if (!revisionKindOf(groupKindOf(object))) return own
  return PROJECTS.reduce((rule, project) => project.wrapWorkloadRule?.(rule) ?? rule, own)
}

export function templateSourceOf(object: KubeObject): Ref | undefined {
  return knownKind(object).templateSource?.(object)
}

/** The ids of the objects that any of these has as its template. */
export function templateSourcesAmong(objects: KubeObject[]): Set<string> {
  return new Set(objects.flatMap((object) => templateSourceOf(object) ?? []).map(idOf))
}

export function hookOf(object: KubeObject): Hook | undefined {
  return PROJECTS.map((project) => project.hookOf?.(object)).find(Boolean)
}

export function keptByProject(object: KubeObject): string | undefined {
  return PROJECTS.map((project) => project.keeps?.(object)).find(Boolean)
}
