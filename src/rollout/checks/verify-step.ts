// Where `verify` stands in a plan. The rest of it is loaded only when there is a script.
import type { Options } from '../../model/options.js'
import type { Item } from '../../plan/item.js'
import type { PlanStep } from '../execute/plan.js'

/** The steps, with a check of rights before them, and the script after them or at a pause that counts as a success. */
export function withVerify({ verify, onPause }: Options, items: Item[], steps: PlanStep[]): PlanStep[] {
  if (!verify) return steps
  const loading = import('./verify-release.js')
  const script: PlanStep[] = [
    {
      type: 'check',
      title: 'Verify',
      run: async (session, { waited }) =>
        waited?.result === 'paused' && onPause !== 'succeed'
          ? undefined
          : (await loading).verifyRelease(session, items, waited?.subjects ?? []),
    },
    // The script may have crashed a pod, and someone else may have deployed meanwhile.
    { type: 'wait', items: [] },
  ]
  // A transient wait is a trial's, and a trial runs the script at its own steps.
  const verifiesAtPause = (step: PlanStep): boolean =>
    onPause === 'succeed' && (step.type === 'program' || (step.type === 'wait' && !step.transient))
  return [
    { type: 'check', run: async (session) => (await loading).checkRightsToVerify(session, items) },
    ...steps.map((step) => (verifiesAtPause(step) ? { ...step, atPause: script } : step)),
    ...script,
  ]
}
