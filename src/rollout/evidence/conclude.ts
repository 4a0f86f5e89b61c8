// From a wait that has ended to its outcome.
import type { View } from '../../model/health.js'
import { isDeleting } from '../../model/object.js'
import { podsIn, restartsOf } from '../../model/pods.js'
import type { Cause, Result } from '../../model/report.js'
import { count } from '../../model/words.js'
import type { Awaiter } from '../await/awaiter.js'
import type { Subject } from '../await/subject.js'
import { causesOfError, type Outcome } from '../outcome.js'
import { budget, type Session } from '../session.js'
import { type Charge, chargesOf } from './charges.js'
import { causeId } from './evidence.js'
import { failedPodRow, objectRow, unboundClaimRows } from './tables.js'
import { urlsOf } from './urls.js'

const EVIDENCE_MS = 5000
const EVIDENCE_CANCELLED_MS = 1500
/** Causes past these get no log or events: nobody reads that far, and the time is short. */
const FULL_CAUSES = 25
/** An ordinary stop is no news. */
const USUAL_STOP_SECONDS = 30

function keepNotices({ journal }: Session, { object, health, target }: Subject, view: View): void {
  const warn = (text: string): void => journal.warn(text, object, target.manifests?.[0]?.locate([]))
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

export async function conclude(run: Session, awaiter: Awaiter, result: Result): Promise<Outcome> {
  const { roster, evidence, blindness } = awaiter
  const subjects = roster.active()
  const passed = result === 'succeeded' || (result === 'paused' && run.options.onPause === 'succeed')
  // What was last seen of a cluster that is out of reach is no ground to blame the release.
  const blind = blindness !== undefined && result !== 'cancelled'
  const charges = passed || blind ? [] : chargesOf(subjects, result)
  const blamed = new Set(
    result === 'failed' || result === 'timed-out'
      ? charges.flatMap(({ subject, finding }) => (finding.problem.code === 'paused' ? [] : [subject]))
      : [],
  )
  for (const subject of subjects) keepNotices(run, subject, roster.store.view())
  const outcome: Outcome = {
    result,
    causes: blind ? causesOfError(blindness) : [],
    objects: roster.roots.map((subject) => objectRow(subject, blamed)),
    urls: [...new Set(subjects.flatMap(({ object }) => urlsOf(object)))],
    unboundPvcs: passed || blind ? [] : unboundClaimRows(subjects, roster.store.view()),
  }
  awaiter.stop()
  if (charges.length === 0) return outcome

  const { cancelled } = run.host
  const session = { ...run, signal: cancelled.aborted ? budget(EVIDENCE_CANCELLED_MS) : budget(EVIDENCE_MS, cancelled) }
  // A claim's fault is found through the claim and through each workload that needs it.
  const distinct = new Map<string, Charge>()
  for (const charge of charges) {
    const id = causeId(charge.subject, charge.finding)
    if (!distinct.get(id)?.finding.problem.pod) distinct.set(id, charge)
  }
  const causes = new Map<string, Cause>(
    await Promise.all(
      [...distinct].map(
        async ([id, { subject, finding }], index) =>
          [id, await evidence.causeOf(session, subject, finding, index < FULL_CAUSES ? 'full' : 'brief')] as const,
      ),
    ),
  )
  const failedPods = charges.flatMap(({ subject, finding }) =>
    finding.problems.flatMap((problem) =>
      failedPodRow(subject, problem, causes.get(causeId(subject, finding))?.detail),
    ),
  )
  return { ...outcome, causes: [...causes.values()], failedPods }
}
