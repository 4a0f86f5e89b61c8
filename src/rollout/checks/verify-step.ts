// Where `verify` stands in a plan. The rest of it is loaded only when there is a script.
import type { Options } from '../../model/options.js'
import type { Item } from '../../plan/item.js'
import type { PlanStep } from '../execute/plan.js'

/** The steps, with a check of rights before them and the script after their last wait. */
export function withVerify({ verify, onPause }: Options, items: Item[], steps: PlanStep[]): PlanStep[] {
  if (!verify) return steps
  const last = steps.findLast((step) => step.type === 'wait' || step.type === 'program')
  const loading = import('./verify-release.js')
  return [
    { type: 'check', run: async (session) => (await loading).checkRightsToVerify(session, items) },
    // A pause that counts as a success is verified too.
    ...steps.map((step) => (step === last && onPause === 'succeed' ? { ...last, passesPause: true } : step)),
    {
      type: 'check',
      title: 'Verify',
      run: async (session, { waited }) =>
        waited?.result === 'paused' && onPause !== 'succeed'
          ? undefined
          : (await loading).verifyRelease(session, items, waited?.subjects ?? []),
    },
    // The script may have crashed a pod, and someone else may have deployed meanwhile.
    { type: 'wait', items: [], passesPause: last?.passesPause },
  ]
}
