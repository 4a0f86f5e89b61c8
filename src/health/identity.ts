// Checks that come before any kind's rule: is this still the object, and the revision, that the run pinned?
import { JOB } from '../model/group-kinds.js'
import type { Health } from '../model/health.js'
import type { PodTemplate } from '../model/kinds.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import { containersIn, isSameTemplate, templateOf } from '../model/pods.js'

/** These restart the same revision. */
const RESTART_MARK = /^(kubectl\.kubernetes\.io\/restartedAt|reloader\.stakater\.com\/.*)$/

function withoutRestarts(template: PodTemplate | undefined): PodTemplate {
  const annotations = Object.entries(template?.metadata?.annotations ?? {}).filter(([name]) => !RESTART_MARK.test(name))
  return { ...template, metadata: { ...template?.metadata, annotations: Object.fromEntries(annotations) } }
}

const imagesIn = (object: KubeObject): string[] => containersIn(object).map(({ image }) => image)

function isReplaced(pinned: KubeObject, current: KubeObject): boolean {
  const groupKind = groupKindOf(current)
  if (groupKind === 'Pod') return imagesIn(pinned).join() !== imagesIn(current).join()
  // A queue may edit the template of a Job that it has yet to start.
  if (groupKind === JOB || pinned.metadata.generation === current.metadata.generation) return false
  const template = templateOf(pinned)
  return template !== undefined && !isSameTemplate(withoutRestarts(template), withoutRestarts(templateOf(current)))
}

/** `why` is a clause in our own words. */
export function superseded(why: string): Health {
  const remedy = 'If that was a later run, see its result. Put deploys in one `concurrency` group to keep them apart.'
  return {
    state: 'superseded',
    message: why,
    problems: [{ code: 'superseded', healing: 'never', title: `It was superseded: ${why}.`, remedy }],
  }
}

/** Set if someone else has replaced the pod template. A change of replicas is none of that. */
export function supersession(pinned: KubeObject, current: KubeObject): Health | undefined {
  if (!isReplaced(pinned, current)) return undefined
  const ours = imagesIn(pinned)
  const image = imagesIn(current).find((each) => !ours.includes(each))
  const why = `someone else replaced its pod template${image ? `, which now has \`${image}\`` : ''}`
  return { ...superseded(why), message: 'superseded by another template' }
}

export function deletion(object: KubeObject): Health {
  const title =
    object.kind === 'Job'
      ? 'The Job was deleted before it was seen to finish.'
      : 'It was deleted while the run waited for it.'
  const remedy = 'Find out what deleted it, such as another workflow or a GitOps controller, and deploy again.'
  return { state: 'failed', message: 'deleted', problems: [{ code: 'deleted', healing: 'never', title, remedy }] }
}
