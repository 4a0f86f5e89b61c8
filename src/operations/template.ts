// Putting an earlier pod template back, from a ReplicaSet or a ControllerRevision.
import { FIELD_MANAGER } from '../model/annotations.js'
import { type FieldPath, valueAt } from '../model/field.js'
import type { PodTemplate } from '../model/kinds.js'
import { childrenOf, type Fields, fieldsOf, type Manager, ourEntry, union } from '../model/managed-fields.js'
import type { KubeObject } from '../model/object.js'
import { isSameTemplate } from '../model/pods.js'
import { listSome } from '../model/words.js'
import { type Operation, refusal, type Request, type Write } from './operation.js'

export interface Revision {
  number: number
  /** Its hash, as its controller publishes it. */
  hash: string
  template: PodTemplate
}

/** Controllers that keep ReplicaSets name these as a Deployment does, under a prefix of their own. */
const HASH_LABEL = /(^|-)pod-template-hash$/
const REVISION_ANNOTATION = /^(deployment|rollout)\.[\w.]+\/revision$/

function revisionOf(record: KubeObject): Revision {
  const isSet = record.kind === 'ReplicaSet'
  const stored = valueAt(record, isSet ? ['spec', 'template'] : ['data', 'spec', 'template']) as PodTemplate | undefined
  const labels = Object.entries(stored?.metadata?.labels ?? {}).filter(([name]) => !HASH_LABEL.test(name))
  const annotated = Object.entries(record.metadata.annotations ?? {}).find(([name]) =>
    REVISION_ANNOTATION.test(name),
  )?.[1]
  return {
    number: Number(isSet ? annotated : valueAt(record, ['revision'])) || 0,
    hash: record.metadata.name.replace(/.*-/, ''),
    template: {
      metadata: { labels: Object.fromEntries(labels), annotations: stored?.metadata?.annotations },
      spec: stored?.spec,
    },
  }
}

/** Newest first. */
export function historyOf(owner: KubeObject, around: KubeObject[]): Revision[] {
  return around
    .filter(({ kind }) => kind === 'ReplicaSet' || kind === 'ControllerRevision')
    .filter(({ metadata }) => metadata.ownerReferences?.some(({ uid }) => uid === owner.metadata.uid))
    .map(revisionOf)
    .sort((a, b) => b.number - a.number)
}

function pathOf(holder: KubeObject): FieldPath {
  if (holder.kind === 'CronJob') return ['spec', 'jobTemplate', 'spec', 'template']
  return holder.kind === 'PodTemplate' ? ['template'] : ['spec', 'template']
}

export function templateIn(holder: KubeObject): PodTemplate | undefined {
  return valueAt(holder, pathOf(holder)) as PodTemplate | undefined
}

export function hasTemplate(holder: KubeObject, template: PodTemplate | undefined): boolean {
  return isSameTemplate(templateIn(holder), template)
}

function replacement(live: KubeObject, path: FieldPath, value: unknown): ReturnType<Write['patchFor']> {
  const body = [
    { op: 'replace', path: '/metadata/resourceVersion', value: live.metadata.resourceVersion },
    { op: 'replace', path: `/${(path as string[]).join('/')}`, value },
  ]
  return { format: 'json', body }
}

function isOurPatch({ manager, operation, subresource }: Manager): boolean {
  return manager === FIELD_MANAGER && operation === 'Update' && !subresource
}

/** The entry of whoever deploys the object: ours, else that of another tool that wrote its containers. */
function deployerOf(live: KubeObject): Manager | undefined {
  const path = [...(pathOf(live) as string[]), 'spec', 'containers'].map((name) => `f:${name}`)
  const wroteContainer = (entry: Manager): boolean =>
    childrenOf(valueAt(fieldsOf(entry), path) as Fields | undefined).some(([, container]) => container['f:name'])
  const others = (live.metadata.managedFields ?? []).filter(
    (entry) => !isOurPatch(entry) && !(entry.operation === 'Update' && entry.manager?.startsWith('kubectl')),
  )
  return ourEntry(live) ?? others.find(wroteContainer)
}

/**
 * The server books a patch apart from an apply, even under one name. Left so, a field that the old template brought
 * back would outlive every later deploy, and another tool's next apply would end in a conflict.
 */
function bookAsApplied(holder: KubeObject): Write {
  const isDue = ({ metadata }: KubeObject): boolean => (metadata.managedFields ?? []).some(isOurPatch)
  return {
    object: holder,
    patchFor(live) {
      const entries = live.metadata.managedFields ?? []
      const deployer = deployerOf(live)
      const merged = entries.filter((entry) => entry === deployer || isOurPatch(entry))
      const fieldsV1 = union(...merged.map(fieldsOf))
      const { manager = FIELD_MANAGER, operation = 'Apply' } = deployer ?? {}
      const others = entries.filter((entry) => !merged.includes(entry))
      return replacement(
        live,
        ['metadata', 'managedFields'],
        [...others, { ...merged.at(-1), manager, operation, fieldsV1 }],
      )
    },
    isDue,
    landed: (live) => !isDue(live),
  }
}

export function restore(holder: KubeObject, { template }: Revision): Write[] {
  return setTemplate(holder, template)
}

export function setTemplate(holder: KubeObject, template: PodTemplate): Write[] {
  const path = pathOf(holder)
  const write: Write = {
    object: holder,
    patchFor: (live) => replacement(live, path, template),
    isDue: (live) => hasTemplate(live, templateIn(holder)),
    landed: (live) => hasTemplate(live, template),
  }
  return [write, bookAsApplied(holder)]
}

/** `holder` has the template: the owner of the history, or the object that it refers to. */
export function rollBack(
  holder: KubeObject,
  history: Revision[],
  isCurrent: (revision: Revision) => boolean,
  wanted: string | undefined,
): Operation {
  const revision = history.find((one) => (wanted === undefined ? !isCurrent(one) : String(one.number) === wanted))
  if (!revision && wanted === undefined) {
    throw refusal(holder, 'It has no earlier revision to go back to.', 'Deploy the version that you want.')
  }
  if (!revision) {
    const known = listSome(
      history.map(({ number }) => String(number)),
      10,
    )
    throw refusal(
      holder,
      `It has no revision \`${wanted}\`.`,
      `Give one of its revision numbers: ${known || 'none is kept'}.`,
    )
  }
  if (isCurrent(revision)) return { summary: `already at revision ${revision.number}`, writes: [] }
  return { summary: `rolling back to revision ${revision.number}`, writes: restore(holder, revision) }
}

/** Returns a workload that holds its own template to its previous revision, or to the one asked for. */
export function undo(workload: KubeObject, { revision }: Request, around: KubeObject[]): Operation {
  return rollBack(workload, historyOf(workload, around), ({ template }) => hasTemplate(workload, template), revision)
}
