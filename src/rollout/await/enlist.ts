// Hands items over to be awaited.
import { idOf } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { templateSourceOf } from '../../projects/argo-rollouts/rollout.js'
import { Awaiter } from './awaiter.js'
import type { Awaited, Subject } from './subject.js'

/** Tells the awaiter where the items' lines are, and which Secrets it need not read. */
export function introduce({ evidence }: Awaiter, items: Item[]): void {
  for (const item of items) {
    evidence.manifests.set(idOf(item.object), item)
    if (item.object.kind === 'Secret') evidence.output.known.add(idOf(item.object))
  }
}

export function enlist(
  { tracker, evidence }: Awaiter,
  item: Item,
  extra?: Pick<Awaited, 'operation' | 'written'>,
): Subject {
  const source = templateSourceOf(item.object)
  const template = source && evidence.manifests.get(idOf(source))
  return tracker.add({
    object: item.written ?? item.live ?? item.object,
    type: item.type,
    rule: item.rule,
    written: item.written !== undefined && item.change !== 'unchanged',
    grace: item.settings.grace,
    manifests: template ? [item, template] : [item],
    ...extra,
  })
}
