import { BOOKKEEPING } from '../model/annotations.js'
import type { Health, HealthRule, Interest, Problem, View } from '../model/health.js'
import type { Job } from '../model/kinds.js'
import { annotationOf, type Condition, conditionsOf, displayName, isTrue } from '../model/object.js'
import { podsOf, selected } from './workload.js'

function failureOf(job: Job): Condition | undefined {
  return conditionsOf(job).find(
    ({ type, status }) => status === 'True' && (type === 'Failed' || type === 'FailureTarget'),
  )
}

function needs(job: Job): Interest[] {
  if (job.spec?.manualSelector) return selected(job, 'Pod')
  const { name, namespace } = job.metadata
  return [{ groupKind: 'Pod', namespace, selector: { matchLabels: { 'job-name': name } } }]
}

function judge(job: Job, view: View): Health {
  const groups = [{ name: displayName(job), isNew: true, pods: podsOf(job, view) }]
  const failure = failureOf(job)
  if (failure) {
    const timedOut = failure.reason === 'DeadlineExceeded'
    return {
      state: 'failed',
      message: `failed: ${failure.reason ?? 'no reason given'}`,
      ended: true,
      groups,
      problems: [
        {
          code: 'job-failed',
          title: timedOut
            ? `The Job ran past its deadline of ${job.spec?.activeDeadlineSeconds} s.`
            : 'The Job failed.',
          detail: [failure.reason, failure.message].filter(Boolean).join(': '),
          remedy: timedOut
            ? 'Find what it waits for, or raise `activeDeadlineSeconds`. The next deploy runs it again.'
            : 'Fix what its log shows. The next deploy runs it again.',
          field: timedOut ? ['spec', 'activeDeadlineSeconds'] : undefined,
        },
      ],
    }
  }
  if (isTrue(job, 'Complete')) return { state: 'ready', message: 'completed', ended: true, groups }
  if (job.spec?.suspend && annotationOf(job, BOOKKEEPING.suspended)) {
    const title = 'A deploy gave up on this Job, and suspended it.'
    const remedy = 'Fix what that run reported. The next deploy runs it again.'
    const problems: Problem[] = [{ code: 'job-failed', title, remedy }]
    return { state: 'failed', message: 'given up', ended: true, groups, problems }
  }
  if (job.spec?.suspend)
    return { state: 'ready', message: 'suspended', groups, notes: ['It is suspended, so it was not run.'] }
  const { active = 0, succeeded = 0, failed = 0 } = job.status ?? {}
  const message = `${succeeded}/${job.spec?.completions ?? 1} completed, ${active} running${failed ? `, ${failed} failed` : ''}`
  return { state: 'progressing', message, groups, progress: succeeded }
}

export const job: HealthRule<Job> = { needs, judge }

export const cronJob: HealthRule = {
  judge: () => ({
    state: 'applied',
    message: 'scheduled',
    notes: ['Its image was not run: a CronJob starts on its schedule.'],
  }),
}
