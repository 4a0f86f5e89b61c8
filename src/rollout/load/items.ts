// From a manifest, or a live object, to an item.
import { withExpressions } from '../../health/custom/expressions.js'
import { unjudged } from '../../health/rules.js'
import type { Manifest } from '../../model/manifest.js'
import { idOf, type KubeObject, type ResourceType } from '../../model/object.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { settingsOf } from '../../plan/settings.js'
import { ruleFor, templateSourcesAmong } from '../../projects/projects.js'

export async function toItem(manifest: Manifest, type: ResourceType): Promise<Item> {
  const settings = settingsOf(manifest)
  const rule = await withExpressions(manifest, ruleFor(manifest.object))
  return { ...manifest, type, settings, rule: settings.wait ? rule : unjudged('not awaited') }
}

export function liveItem(type: ResourceType, live: KubeObject): Promise<Item> {
  return toItem({ object: live, locate: () => undefined }, type)
}

/** A Deployment that another workload takes its template from runs no pods of its own. */
export function withTemplatesUnjudged(items: Item[]): Item[] {
  const sources = templateSourcesAmong(objectsOf(items))
  return items.map((item) =>
    sources.has(idOf(item.object)) ? { ...item, rule: unjudged("a Rollout's template") } : item,
  )
}
