// Rules for kinds whose status is known well enough to be stricter than the general rule.
import type { HealthRule } from '../../model/health.js'
import { conditionsIn } from './conditions.js'
import { awaitFreshStatus } from './freshness.js'
import { general, isSuspended, NO_ANSWER, NO_KIND_FACTS, unanswered } from './general.js'
import { healthOfReading } from './readings.js'

/** For a kind whose controller always writes that condition. The object is not ready without it. */
export function answeredBy(type: string): HealthRule {
  return {
    judge(object, view, expected) {
      const health = general.judge(object, view, { ...expected, kindFacts: NO_KIND_FACTS })
      const isAnswered = conditionsIn(object.status).some((condition) => condition.type === type)
      if (isAnswered || health.problems?.[0]?.code === 'condition-failed' || isSuspended(object)) return health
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
    const state = /^(?:succe|completed)/i.test(phase)
      ? 'ready'
      : /^(?:failed|error)$/i.test(phase)
        ? 'stalled'
        : 'pending'
    return healthOfReading({ state, text, detail: typeof message === 'string' ? message : undefined })
  },
}
