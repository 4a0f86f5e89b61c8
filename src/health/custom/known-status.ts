// Rules for kinds whose status is known well enough to be stricter than the general rule.
import type { Health, HealthRule, Problem } from '../../model/health.js'
import { conditionsIn } from './conditions.js'
import { awaitFreshStatus, waitBriefly } from './freshness.js'
import { FIRST_STATUS_MS, general, healthOfSign, isSuspended, NO_ANSWER } from './general.js'

/** Waits for a controller that should answer. After a while, its silence is a problem. */
export function unanswered(message: string, title: string, waitedMs: number): Health {
  const remedy = 'Check that its controller runs and watches this namespace, or set `rollout-gate/wait: "false"`.'
  const problems: Problem[] = [{ code: 'no-controller', healing: 'might', title, remedy }]
  return waitBriefly(message, waitedMs, FIRST_STATUS_MS) ?? { state: 'progressing', message, problems }
}

/** For a kind whose controller always writes that condition: silence is not success, and nor are its other conditions. */
export function answeredBy(type: string): HealthRule {
  return {
    judge(object, view, expected) {
      const health = general.judge(object, view, expected)
      const isAnswered = conditionsIn(object.status).some((condition) => condition.type === type)
      if (isAnswered || health.problems || isSuspended(object)) return health
      return unanswered(NO_ANSWER, `No controller has given it a \`${type}\` condition.`, expected.waitedMs)
    },
  }
}

/** For a kind that runs to an end, so that `Running` is not yet success. */
export const runToEnd: HealthRule = {
  judge(object, _view, expected) {
    const stale = awaitFreshStatus(object, expected)
    if (stale) return stale
    const { phase, message } = (object.status ?? {}) as { phase?: unknown; message?: unknown }
    if (typeof phase !== 'string') return { state: 'progressing', message: NO_ANSWER }
    const text = `status.phase is ${phase}`
    if (/^(?:inconclusive|paused)$/i.test(phase)) return { state: 'paused', message: text }
    const tone = /^(?:succe|completed)/i.test(phase) ? 'good' : /^(?:failed|error)$/i.test(phase) ? 'stalled' : 'busy'
    return healthOfSign({ tone, text, detail: typeof message === 'string' ? message : undefined })
  },
}
