// What tests read from a step's report.
import type { Step } from '../../../tools/harness/runner.ts'

export const codes = ({ report }: Step) => report.causes.map(({ code }) => code)
export const verdictOf = (step: Step) => [step.outputs.result, ...codes(step)]

/** The sorted names of the objects with that change. */
export const withChange = ({ report }: Step, wanted: string) =>
  report.objects.flatMap(({ change, name }) => (change === wanted ? [name] : [])).sort()
