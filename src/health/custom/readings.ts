// A status of unknown shape is read part by part, and the worst reading decides.
import type { Health } from '../../model/health.js'

/**
 * From worst to best. `stalled`: the controller has given up. `failing`: it failed, and may try again. `pending`: it is
 * not done yet. `unclear`: something is wrong that may not matter, so there is no verdict.
 */
const STATES = ['stalled', 'failing', 'pending', 'unclear', 'ready'] as const
const MAX_DETAIL = 160

export type ReadingState = (typeof STATES)[number]

/** What one condition, field or counter says. */
export interface Reading {
  state: ReadingState
  /** Such as `Ready=False (Creating)`. */
  text: string
  /** The controller's own sentence. */
  detail?: string
}

export function worstOf(readings: Reading[]): Reading | undefined {
  return readings.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))[0]
}

export function healthOfReading({ state, text, detail }: Reading): Health {
  if (state === 'ready') return { state: 'ready', message: text }
  if (state === 'unclear') return { state: 'applied', message: text, warnings: [`It was not judged, because ${text}.`] }
  if (state === 'pending') {
    const said = detail?.split('\n')[0]?.slice(0, MAX_DETAIL)
    return { state: 'progressing', message: said ? `${text}: ${said}` : text }
  }
  return {
    state: state === 'stalled' ? 'failed' : 'progressing',
    message: text,
    problems: [
      {
        code: 'condition-failed',
        healing: state === 'stalled' ? 'never' : 'might',
        title: state === 'stalled' ? 'Its controller has given up.' : 'Its controller reports a failure.',
        detail: detail ? `${text}: ${detail}` : text,
        remedy:
          'Fix what it names. If this passes by itself, raise `rollout-gate/grace`; if it is no failure, say what ready means in `rollout-gate/ready-when`.',
      },
    ],
  }
}
