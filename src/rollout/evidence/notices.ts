// An object's notes and warnings, whatever the verdict.
import type { View } from '../../model/health.js'
import { isDeleting } from '../../model/object.js'
import { podsIn, restartsOf } from '../../model/pods.js'
import { count } from '../../model/words.js'
import type { Subject } from '../await/subject.js'
import type { Session } from '../session.js'

/** Kubernetes' default. Only a longer one gets a note. */
const USUAL_STOP_SECONDS = 30

export function recordNotices({ journal }: Session, { object, health, awaited }: Subject, view: View): void {
  const warn = (text: string): void => journal.warn(text, object, awaited.manifests?.[0]?.locate([]))
  for (const text of health.notes ?? []) journal.note(text, object)
  for (const text of health.warnings ?? []) warn(text)
  if (health.state !== 'ready') return

  const restarts = podsIn(health.groups, 'new').reduce((sum, pod) => {
    const initial = view.initial(pod)
    return sum + restartsOf(pod) - (initial ? restartsOf(initial) : 0)
  }, 0)
  if (restarts > 0) warn(`Its containers restarted ${count(restarts, 'time')} on the way.`)

  const slow = podsIn(health.groups, 'old').filter(
    (pod) => isDeleting(pod) && (pod.metadata.deletionGracePeriodSeconds ?? 0) > USUAL_STOP_SECONDS,
  )
  if (!slow[0]) return
  const { namespace, deletionGracePeriodSeconds: seconds } = slow[0].metadata
  const names = slow.map(({ metadata }) => metadata.name).join(' ')
  const command = `kubectl -n ${namespace} wait --for=delete --timeout=${seconds}s pod ${names}`
  journal.note(
    `${count(slow.length, 'old pod')} still terminating, for up to ${seconds} s. To wait: \`${command}\`.`,
    object,
  )
}
