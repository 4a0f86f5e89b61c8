// What an earlier trial has left on the release's own objects is no change to deploy, nor a state to roll back to.
import type { Service } from '../../model/kinds.js'
import { classify } from '../../plan/classify.js'
import { asLive, type Previewed } from '../../plan/item.js'
import { hasSucceeded } from '../../plan/jobs.js'
import { asItRan } from '../../plan/trial/jobs.js'
import { isNarrowed, widened } from '../../plan/trial/narrowing.js'
import { withObject } from '../prepare/preview.js'
import type { Session } from '../session.js'

export function disregardTraces(session: Session, items: Previewed[]): Promise<Previewed[]> {
  const disregard = async (item: Previewed): Promise<Previewed> => {
    const { live, preview, object } = item
    if (!live) return item
    if (isNarrowed(live as Service)) {
      const plain = { ...item, live: widened(live as Service), preview: preview && widened(preview as Service) }
      return { ...plain, ...classify(object, plain), needsWrite: true }
    }
    const earlier = item.replaces && hasSucceeded(live) && asItRan(item, items)
    return earlier && !(await withObject(session, item, earlier)).replaces ? asLive(item, live) : item
  }
  return Promise.all(items.map(disregard))
}
