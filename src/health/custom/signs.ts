// What a status of unknown shape says, one sign at a time, and what its words mean.

/**
 * `stalled`: the controller has given up. `trouble`: it failed, and may try again. `busy`: not yet.
 * `mixed`: something is amiss that may not matter, so we give no verdict.
 */
export type Tone = 'stalled' | 'trouble' | 'busy' | 'mixed' | 'good'

export interface Sign {
  tone: Tone
  /** Such as `Ready=False (Creating)`. */
  text: string
  /** The controller's own sentence. */
  detail?: string
}

const TONES: Tone[] = ['stalled', 'trouble', 'busy', 'mixed', 'good']

export function worstOf(signs: Sign[]): Sign | undefined {
  return signs.toSorted((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone))[0]
}

/** `ErrRegisterACMEAccount` and `HEALTH_ERR` as lower-case words, so that patterns can match whole ones. */
export function wordsOf(text: unknown): string {
  return (typeof text === 'string' ? text : '')
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .trim()
    .toLowerCase()
}

const FAILURE =
  /(?<!\b(?:no|not|without) )\b(?:fail(?:ed|ure|ures|ing)?|err|errors?|errored|exception|invalid|degraded|unhealthy|rejected|denied|forbidden|unauthorized|unreachable|unsupported|exceeded|timeout|timed out|aborted|conflict(?:ed)?|crash(?:ed)?|broken|non compliant|not (?:found|allowed|permitted))\b/

export function tellsOfFailure(text: unknown): boolean {
  return FAILURE.test(wordsOf(text))
}

const UNDER_WAY =
  /\b(?:pending|waiting|queued|in progress|rolling update|(?:progress|reconcil|creat|updat|upgrad|provision|initiali[sz]|install|deploy|start|restart|scal|migrat|restor|process|apply|configur|bootstrapp|prepar|stopp|delet|terminat)ing)\b/

export function tellsOfWork(text: unknown): boolean {
  return UNDER_WAY.test(wordsOf(text))
}

const ACHIEVED =
  /\b(?:ready|available|healthy|synced|synchronized|succeeded|success(?:ful)?|completed?|accepted|admitted|programmed|valid|established|reconciled|applied|deployed|installed|configured|provisioned|compliant|bound|up to date|resolved refs)$/

/** Whether its last word names what a controller works towards. */
export function tellsOfSuccess(text: unknown): boolean {
  return ACHIEVED.test(wordsOf(text))
}
