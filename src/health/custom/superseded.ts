import type { Health } from '../../model/health.js'

/** `why` is a clause in our own words. */
export function superseded(why: string): Health {
  const remedy = 'If that was a later run, see its result. Put deploys in one `concurrency` group to keep them apart.'
  return {
    state: 'superseded',
    message: why,
    problems: [{ code: 'superseded', healing: 'never', title: `It was superseded: ${why}.`, remedy }],
  }
}
