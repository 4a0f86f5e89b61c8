import { expect, test } from '@jest/globals'
import { blameFor } from '../../../src/rollout/evidence/blame.js'

/** Each is an object that is not done, with one `code/healing` or none. */
function charged(result, ...problems) {
  const subjects = problems.map((text) => {
    const [code, healing] = text.split('/')
    return { health: { state: 'progressing' }, parts: [], findings: code ? [{ problem: { code, healing } }] : [] }
  })
  return blameFor(subjects, result).map(({ finding }) => finding.problem.code)
}

test.each([
  ['failed', ['crash/might', 'unschedulable/usually', 'readiness-probe/usually', ''], ['unschedulable', 'crash']],
  ['failed', ['claim-pending/usually', 'image-name-invalid/never'], ['image-name-invalid']],
  ['failed', ['job-failed/never', 'missing-secret/might'], ['missing-secret', 'job-failed']],
  ['failed', ['no-address/usually', 'crash/might'], ['crash']],
  ['timed-out', ['', 'readiness-probe/usually'], ['readiness-probe', 'not-ready']],
])('a run that %s with %j blames %j', (result, problems, codes) => {
  expect(charged(result, ...problems)).toEqual(codes)
})
