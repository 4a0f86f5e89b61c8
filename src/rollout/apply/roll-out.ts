// Writes a release phase by phase, awaiting each.
import { templateSourceOf } from '../../model/controllers/argo-rollout.js'
import { allOrFault } from '../../model/fault.js'
import { idOf } from '../../model/object.js'
import type { ObjectReport, Result } from '../../model/report.js'
import type { Item } from '../../plan/item.js'
import { inPhases, inTiers } from '../../plan/order.js'
import { HOOK_PHASE } from '../../plan/settings.js'
import type { Awaiter } from '../await/awaiter.js'
import type { Subject, Target } from '../await/subject.js'
import { conclude } from '../evidence/conclude.js'
import { identityOf, objectRow } from '../evidence/tables.js'
import { type Outcome, outcomeOfError } from '../outcome.js'
import type { Session } from '../session.js'
import { awaitKruiseMarks, write } from './write.js'

function titleOf(phase: number): string {
  const whole = Math.round(phase) + 0
  if (phase < whole) return `Secrets for ${titleOf(whole).toLowerCase()}`
  if (phase > whole) return `${titleOf(whole)}, behind its webhooks`
  if (Math.abs(phase) < HOOK_PHASE / 2) return `Phase ${phase}`
  return `${phase < 0 ? 'Pre' : 'Post'}-hooks of weight ${phase - Math.sign(phase) * HOOK_PHASE}`
}

export async function writeInOrder(session: Session, items: Item[]): Promise<void> {
  for (const tier of inTiers(items.filter(({ needsWrite }) => needsWrite))) {
    await allOrFault(tier, (item) => write(session, item))
    await awaitKruiseMarks(session, tier, items)
  }
}

/** Tells the awaiter where the items' lines are, and which Secrets it need not read. */
export function introduce({ evidence }: Awaiter, items: Item[]): void {
  for (const item of items) {
    evidence.manifests.set(idOf(item.object), item)
    if (item.object.kind === 'Secret') evidence.output.known.add(idOf(item.object))
  }
}

export function enlist(
  { roster, evidence }: Awaiter,
  item: Item,
  extra?: Pick<Target, 'operation' | 'written'>,
): Subject {
  const source = templateSourceOf(item.object)
  const template = source && evidence.manifests.get(idOf(source))
  return roster.add({
    object: item.written ?? item.live ?? item.object,
    type: item.type,
    rule: item.rule,
    written: item.written !== undefined && item.change !== 'unchanged',
    grace: item.settings.grace,
    manifests: template ? [item, template] : [item],
    ...extra,
  })
}

export interface PhaseHooks {
  /** Before each phase but the first is written. */
  afterWait(members: Item[]): Promise<void>
  /** Once a phase has been written, while it is awaited. */
  afterWrites(): void
}

export async function rollOut(session: Session, awaiter: Awaiter, items: Item[], hooks: PhaseHooks): Promise<Result> {
  const phases = inPhases(items)
  for (const [index, [phase, members]] of phases.entries()) {
    session.journal.phase(phases.length > 1 ? titleOf(phase) : 'Apply and wait')
    if (index > 0) await hooks.afterWait(members)
    await writeInOrder(session, members)
    hooks.afterWrites()
    for (const item of members) enlist(awaiter, item)
    const result = await awaiter.settle()
    if (result !== 'succeeded') return result
  }
  return 'succeeded'
}

/** Ends a rollout on every path, with a row for each item, whether or not its turn came. */
export async function outcomeOf(
  session: Session,
  awaiter: Awaiter,
  items: Item[],
  rolling: Promise<Result>,
): Promise<Outcome> {
  let outcome: Outcome
  try {
    outcome = await conclude(session, awaiter, await rolling)
  } catch (error) {
    awaiter.stop()
    outcome = {
      ...outcomeOfError(session, error),
      objects: awaiter.roster.roots.map((subject) => objectRow(subject, new Set())),
    }
  }
  const rows = new Map(awaiter.roster.roots.map(({ object }, index) => [idOf(object), outcome.objects?.[index]]))
  const objects = items.map(({ object, change, diff, needsWrite, written }): ObjectReport => {
    const row = rows.get(idOf(object)) ?? { ...identityOf(object), state: written ? 'applied' : 'skipped' }
    return needsWrite && change !== 'unchanged' ? row : { ...row, change, diff }
  })
  return { ...outcome, objects }
}
