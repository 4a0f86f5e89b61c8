// A controller keeps writing its fields until its Canary or Rollout is pruned, which is after the apply. A Service left
// as it wrote it would select pods that the prune has taken away.
import { groupKindOf, type KubeObject } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { isWorkload } from '../../plan/order.js'
import { controllersOf } from '../../plan/owned-fields.js'
import { applyInTiers } from '../execute/apply.js'
import type { CheckStep } from '../execute/plan.js'
import { RunState } from '../execute/state.js'
import { amend, type AmendmentContext, FOR_DEPLOY } from './amendments.js'
import { previewAll } from './preview.js'

/** Applies again the Services and routes that the controllers of `pruned` have written to. */
export function reclaimSteps(items: Previewed[], pruned: KubeObject[], context: AmendmentContext): CheckStep[] {
  const kinds = new Set(pruned.map(groupKindOf))
  const freed = items.filter(
    ({ object, live }) => live && !isWorkload(object) && controllersOf(live).some(({ kind }) => kinds.has(kind)),
  )
  if (freed.length === 0) return []
  const run: CheckStep['run'] = async (session, state) => {
    const fresh = await previewAll(
      session,
      freed.map((item) => ({ ...item, object: item.unamended })),
    )
    const rest = items.flatMap((item) => (freed.includes(item) ? [] : [state.current(item)]))
    await applyInTiers(session, new RunState(), await amend(session, FOR_DEPLOY, fresh, { ...context, rest }))
  }
  return [{ type: 'check', run }]
}
