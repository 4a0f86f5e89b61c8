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

/** Set if someone else has replaced the pod template. A change of replicas is none of that. */
export function supersession(pinned: KubeObject, current: KubeObject): Health | undefined {
  if (!isReplaced(pinned, current)) return undefined
  const ours = imagesIn(pinned)
  const images = imagesIn(current).filter((image) => !ours.includes(image))
  return {
    state: 'superseded',
    message: 'superseded by another template',
    problems: [
      {
        code: 'superseded',
        healing: 'never',
        title: `It was superseded: someone else replaced its pod template${images[0] ? `, which now has \`${images[0]}\`` : ''}.`,
        remedy: 'If that was a later deploy, see its run. Put deploys in one `concurrency` group to keep them apart.',
      },
    ],
  }
}

export function deletion(object: KubeObject): Health {
  const title =
    object.kind === 'Job'
      ? 'The Job was deleted before it was seen to finish.'
      : 'It was deleted while the run waited for it.'
  const remedy = 'Find out what deleted it, such as another workflow or a GitOps controller, and deploy again.'
  return { state: 'failed', message: 'deleted', problems: [{ code: 'deleted', healing: 'never', title, remedy }] }
}
