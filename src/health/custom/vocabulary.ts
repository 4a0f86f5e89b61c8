// What the words in a status of unknown shape mean.

/** `ErrRegisterACMEAccount` and `HEALTH_ERR` as lower-case words, so that patterns can match whole ones. */
export function wordsOf(text: unknown): string {
  return (typeof text === 'string' ? text : '')
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .trim()
    .toLowerCase()
}

const FAILURE =
  /(?<!\b(?:no|not|without) )\b(?:fail(?:ed|ure|ures|ing)?|err|errors?|errored|exception|invalid|degraded|unhealthy|rejected|denied|forbidden|unauthorized|unreachable|unsupported|exceeded|timeout|timed out|aborted|conflict(?:ed)?|crash(?:ed)?|broken|mismatch|limit reached|unable|non compliant|not (?:found|allowed|permitted))\b/

export function meansFailure(text: unknown): boolean {
  return FAILURE.test(wordsOf(text))
}

const UNDER_WAY =
  /\b(?:pending|waiting|queued|in progress|rolling update|(?:progress|reconcil|creat|updat|upgrad|provision|initiali[sz]|install|deploy|start|restart|scal|migrat|restor|process|apply|configur|bootstrapp|prepar|stopp|delet|terminat)ing)\b/

export function meansInProgress(text: unknown): boolean {
  return UNDER_WAY.test(wordsOf(text))
}

const ACHIEVED =
  /\b(?:ready|available|healthy|synced|synchronized|succeeded|success(?:ful)?|completed?|accepted|admitted|programmed|valid|established|reconciled|applied|deployed|installed|configured|provisioned|compliant|bound|up to date|resolved refs)$/

/** Whether its last word names what a controller works towards. */
export function meansSuccess(text: unknown): boolean {
  return ACHIEVED.test(wordsOf(text))
}

const MILESTONE =
  /\b(?:initiali[sz]ed|scheduled|launched|registered|created|started|connected|reachable|discoverable|adopted|attached|approved|authenticated|verified|validated|published|issued)$/

/** Whether it names a step on the way. Without it the object is not ready; with it, it need not be. */
export function isIntermediateStep(text: unknown): boolean {
  return MILESTONE.test(wordsOf(text))
}

/** Fields such as `lastError` are about earlier work, and a later success does not always clear them. */
export function isAboutThePast(field: string): boolean {
  return /^(?:last|previous|history)\b/.test(wordsOf(field))
}
