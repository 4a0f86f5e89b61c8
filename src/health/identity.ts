// Checks that come before any kind's rule: is this still the object, and the revision, that the run pinned?
import { BOOKKEEPING } from '../model/annotations.js'
import { JOB } from '../model/group-kinds.js'
import type { Health } from '../model/health.js'
import type { PodTemplate } from '../model/kinds.js'
import { fieldsOf } from '../model/managed-fields.js'
import { meansTheSame } from '../model/normal-form.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import { containersIn, templateOf } from '../model/pods.js'

const RESTART = /restart|reload/i

/** The template's annotations that came with a manifest: those of a manager that also owns the template's labels. */
function statedAnnotations(object: KubeObject): string[] | undefined {
  return object.metadata.managedFields?.flatMap((entry) => {
    const owned = fieldsOf(entry)['f:spec']?.['f:template']?.['f:metadata']
    return owned?.['f:labels'] ? Object.keys(owned['f:annotations'] ?? {}).map((key) => key.slice(2)) : []
  })
}

const imagesIn = (object: KubeObject): string[] => containersIn(object).map(({ image }) => image)

/**
 * Whether someone has deployed another pod template since `ours`. A controller has not if it writes the template back
 * in its normal form, restarts the pods with an annotation, or adds a key or a variable that matches one of `marks`.
 */
export function isRedeployed(ours: KubeObject, current: KubeObject, marks: RegExp[]): boolean {
  const before = templateOf(ours)
  if (!before) return false
  const stated = [
    ...(statedAnnotations(ours) ?? Object.keys(before.metadata?.annotations ?? {})),
    ...(statedAnnotations(current) ?? []),
  ]
  const compared = [BOOKKEEPING.restartedFor, ...stated.filter((name) => !RESTART.test(name))]
  const comparable = (template: PodTemplate | undefined): unknown => ({
    labels: template?.metadata?.labels,
    stated: compared.map((name) => template?.metadata?.annotations?.[name]),
    spec: template?.spec,
  })
  return !meansTheSame(comparable(before), comparable(templateOf(current)), marks)
}

function isReplaced(pinned: KubeObject, current: KubeObject, marks: RegExp[]): boolean {
  const groupKind = groupKindOf(current)
  if (groupKind === 'Pod') return imagesIn(pinned).join() !== imagesIn(current).join()
  // A queue may edit the template of a Job that it has yet to start.
  if (groupKind === JOB || pinned.metadata.generation === current.metadata.generation) return false
  return isRedeployed(pinned, current, marks)
}

/** `why` is a clause in our own words. */
export function superseded(why: string): Health {
  const remedy = 'If that was a later run, see its result. Put deploys in one `concurrency` group to keep them apart.'
  return {
    state: 'superseded',
    message: why,
    problems: [{ code: 'superseded', title: `It was superseded: ${why}.`, remedy }],
  }
}

/** Set if someone else has replaced the pod template. A change of replicas does not count. */
export function supersession(pinned: KubeObject, current: KubeObject, marks: RegExp[]): Health | undefined {
  if (!isReplaced(pinned, current, marks)) return undefined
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
  return { state: 'failed', message: 'deleted', problems: [{ code: 'deleted', title, remedy }] }
}
