// Warnings about objects that are in place but will not work. They never change the verdict.
import { type FieldPath, itemsOf } from '../../model/field.js'
import { CLAIM, CRON_JOB } from '../../model/group-kinds.js'
import { indexBy } from '../../model/grouping.js'
import type { Pod, Service } from '../../model/kinds.js'
import { matchesLabels, termsOf } from '../../model/labels.js'
import { beside, groupKindOf, idOf, type Ref } from '../../model/object.js'
import { podSpecsOf, templateOf } from '../../model/pods.js'
import { configUsesOf } from '../../model/references.js'
import type { Item } from '../../plan/item.js'
import { builtInType, fetchObject } from '../reads.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'

const ADVICE_MS = 3000

async function checkServices(session: Session, items: Item[]): Promise<void> {
  const labelsOf = ({ object }: Item): Record<string, string> | undefined =>
    (object.kind === 'Pod' ? (object as Pod) : templateOf(object))?.metadata?.labels
  const byLabel = indexBy(items, (item) =>
    termsOf(labelsOf(item)).map((term) => `${item.object.metadata.namespace} ${term}`),
  )
  const check = async ({ object, locate }: Item): Promise<void> => {
    const { selector } = (object as Service).spec ?? {}
    const { namespace } = object.metadata
    const terms = termsOf(selector)
    const isServed = byLabel.get(`${namespace} ${terms[0]}`)?.some((item) => matchesLabels(selector, labelsOf(item)))
    if (terms.length === 0 || isServed) return
    const labelSelector = terms.join(',')
    if (await session.cluster.hasAny(await builtInType(session, 'Pod'), { namespace, labelSelector }, session.signal))
      return
    session.journal.warn(`It selects no pods: none has \`${labelSelector}\`.`, object, locate(['spec', 'selector']))
  }
  await Promise.allSettled(items.filter(({ object }) => groupKindOf(object) === 'Service').map(check))
}

async function checkCronJob(session: Session, { object, locate }: Item, own: Set<string>): Promise<void> {
  const needs = podSpecsOf(object).flatMap(({ spec, path }): [Ref, FieldPath][] => [
    ...configUsesOf(spec).flatMap((use): [Ref, FieldPath][] =>
      use.optional ? [] : [[beside(object, use.kind, use.name), [...path, ...use.path]]],
    ),
    ...itemsOf(spec.volumes).flatMap(({ name, persistentVolumeClaim: claim }): [Ref, FieldPath][] =>
      claim
        ? [
            [
              beside(object, CLAIM, claim.claimName),
              [...path, 'volumes', { name }, 'persistentVolumeClaim', 'claimName'],
            ],
          ]
        : [],
    ),
  ])
  for (const [ref, path] of needs.filter(([each]) => !own.has(idOf(each)))) {
    if (await fetchObject(session, ref).catch(() => true)) continue
    session.journal.warn(
      `${ref.groupKind} \`${ref.name}\` does not exist, so its next run cannot start.`,
      object,
      locate(path),
    )
  }
}

export async function advise(run: Session, items: Item[]): Promise<void> {
  const session = { ...run, signal: budget(ADVICE_MS, run.host.cancelled) }
  const own = new Set(items.map(({ object }) => idOf(object)))
  const cronJobs = items.filter(({ object }) => groupKindOf(object) === CRON_JOB)
  await Promise.allSettled([checkServices(session, items), ...cronJobs.map((item) => checkCronJob(session, item, own))])
}
