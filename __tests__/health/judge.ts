// Judges an object by its rule, and puts the answer in a form that fits a table.
import { healingOf } from '../../src/model/causes.js'
import { ruleFor } from '../../src/projects/projects.js'
import { viewOf } from '../fixtures/view.js'

export function judge(object, { around, before, rule = ruleFor(object), ...expected } = {}) {
  return rule.judge(object, viewOf(around, before), {
    pinned: object,
    waitedMs: 0,
    written: false,
    hasStatus: true,
    kindFacts: { columns: [], others: [] },
    ...expected,
  })
}

/** The state, and what is wrong: `progressing condition-failed/might`. */
export function verdictOf({ state, problems = [] }) {
  return [state, ...problems.map((problem) => `${problem.code}/${healingOf(problem)}`)].join(' ')
}

export const newPodsOf = ({ groups }) => groups.filter(({ isNew }) => isNew).flatMap(({ pods }) => pods).length
