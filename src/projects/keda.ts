// KEDA sets `Ready` when it has read the spec, and may do so after the first poll of the triggers has failed. Until the
// second poll, only an event is sure to tell of that.
import { REACTION_MS, waitBriefly } from '../health/custom/freshness.js'
import { answeredBy } from '../health/custom/known-status.js'
import { valueAt } from '../model/field.js'
import { DEPLOYMENT } from '../model/group-kinds.js'
import type { HealthRule, Problem } from '../model/health.js'
import { isNewer } from '../model/object.js'
import type { Project } from './project.js'

const DEFAULT_POLLING_SECONDS = 30
const ready = answeredBy('Ready')

const polled: HealthRule = {
  judge(object, view, expected) {
    const { written, pinned, waitedMs, ageMs = Infinity } = expected
    const health = ready.judge(object, view, expected)
    const sinceChangeMs = written ? waitedMs : ageMs
    const pollingMs = Number(valueAt(object.spec, ['pollingInterval']) ?? DEFAULT_POLLING_SECONDS) * 1000
    const untilSecondPoll = waitBriefly('a trigger failed', sinceChangeMs, pollingMs + REACTION_MS)
    const failure = view
      .events(object)
      .filter(({ reason = '' }) => /^KEDA(Scaler|MetricSource)Failed$/.test(reason))
      .findLast(
        ({ involvedObject }) => !written || !isNewer(pinned.metadata.resourceVersion, involvedObject.resourceVersion),
      )
    if (failure && untilSecondPoll && health.state !== 'applied') {
      const problem: Problem = {
        code: 'condition-failed',
        healing: 'might',
        trying: true,
        title: 'KEDA cannot read a trigger.',
        detail: failure.message,
        remedy: 'Correct the trigger, or its authentication.',
        field: ['spec', 'triggers'],
      }
      return { ...untilSecondPoll, problems: [problem] }
    }
    return (health.state === 'ready' && waitBriefly('waiting for the first poll', sinceChangeMs, REACTION_MS)) || health
  },
}

export const keda: Project = {
  kinds: {
    'ScaledObject.keda.sh': {
      rule: polled,
      autoscales: true,
      links: [{ at: 'spec.scaleTargetRef.name', to: DEPLOYMENT, as: 'target' }],
    },
    'ScaledJob.keda.sh': { rule: polled },
  },
}
