// What a user may expect of a deploy, but will not get.
import { isDeepStrictEqual } from 'node:util'
import { ANNOTATIONS } from '../../model/annotations.js'
import { splitImage } from '../../model/image.js'
import { displayName, groupKindOf, isJob, type KubeObject } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { imagesOf } from '../../plan/images.js'
import type { Previewed } from '../../plan/item.js'
import { comparePositions, inPhase, isWorkload, type Stage } from '../../plan/order.js'
import type { Schedule } from '../../plan/schedule.js'
import { revisionKindOf } from '../../projects/projects.js'
import { isDone } from '../await/subject.js'
import { RunState } from '../execute/state.js'
import type { Session } from '../session.js'

/** A node does not pull a tag again for a pod that it does not restart. */
export function noteUnrolledTags({ journal, options }: Session, items: Previewed[]): void {
  const overridden = new Set(options.images.map(({ image }) => image))
  for (const { object, live, preview } of items) {
    const template = templateOf(live)
    if (!template) continue
    const tagged = imagesOf(object).filter((image) => !splitImage(image).digest)
    const image = tagged.find((each) => overridden.has(each) || (splitImage(each).tag ?? 'latest') === 'latest')
    if (image && isDeepStrictEqual(template, templateOf(preview)))
      journal.note(
        `Nothing rolled, because the tag \`${image}\` is unchanged. If it was pushed again, deploy it by digest or under a new tag.`,
        object,
      )
  }
}

/** A Job that follows a changed workload is likely a smoke test. */
export function warnOfIdleJobs({ journal }: Session, idle: Schedule['idle'], stages: Stage[]): void {
  for (const { object, settings, locate } of idle.map(({ item }) => item)) {
    const earlier = stages.filter(({ position }) => comparePositions(position, inPhase(settings.phase)) < 0)
    const changed = earlier
      .flatMap(({ items }) => items)
      .find((item) => item.change !== 'unchanged' && revisionKindOf(groupKindOf(item.object)))
    if (!changed || settings.run || settings.hook) continue
    const advice = `To run it on every deploy, annotate it \`${ANNOTATIONS.run}: always\`.`
    journal.warn(
      `Not run, since it is unchanged, though ${displayName(changed.object)} changes before it. ${advice}`,
      object,
      locate([]),
    )
  }
}

export function unreachedHookText(stuck: KubeObject): string {
  return `This post-install or post-upgrade hook has not run: it waits until ${displayName(stuck)} is ready. If those pods wait for the hook in turn, as for a migration, annotate it \`${ANNOTATIONS.phase}: "0"\` to run it beside them.`
}

/** For a run that ended while pods were not ready. */
export function warnOfUnreachedHooks({ journal }: Session, stages: Stage[], { applied, waited }: RunState): void {
  const stuck = waited?.roots.find((subject) => !isDone(subject) && subject.health.groups && !isJob(subject.object))
  const hooks = stages.flatMap(({ position, items }) => (stuck && position.section === 'post' ? items : []))
  for (const { object, locate } of hooks.filter((item) => isWorkload(item.object) && !applied.has(item))) {
    journal.warn(unreachedHookText(stuck?.object ?? object), object, locate([]))
  }
}
