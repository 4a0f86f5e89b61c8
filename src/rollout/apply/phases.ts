// Writes a release phase by phase, awaiting each.
import type { Result } from '../../model/report.js'
import type { Item } from '../../plan/item.js'
import { inPhases } from '../../plan/order.js'
import { HOOK_PHASE } from '../../plan/settings.js'
import { Awaiter } from '../await/awaiter.js'
import { enlist } from '../await/enlist.js'
import type { Session } from '../session.js'
import { writeInOrder } from './write.js'

function titleOf(phase: number): string {
  const whole = Math.round(phase) + 0
  if (phase < whole) return `Secrets for ${titleOf(whole).toLowerCase()}`
  if (phase > whole) return `${titleOf(whole)}, behind its webhooks`
  if (Math.abs(phase) < HOOK_PHASE / 2) return `Phase ${phase}`
  return `${phase < 0 ? 'Pre' : 'Post'}-hooks of weight ${phase - Math.sign(phase) * HOOK_PHASE}`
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
