// A trial's steps, as the report gives them.
import type { KubeObject, Ref } from '../../model/object.js'
import type { Result, TrialReport } from '../../model/report.js'
import { stepText } from '../../model/strategy.js'
import { deploymentOf, stateOf, type TrialState } from './trial.js'

/** For Deployments that go through their steps together. `result` is that of the step at which they stand. */
export function trialReport(trials: [Ref, TrialState][], result: Result): TrialReport {
  const { strategy } = trials[0]?.[1] as TrialState
  const at = Math.max(...trials.map(([, { step }]) => step))
  const last = strategy.steps.length
  const sharesAt = (index: number): TrialReport['steps'][number]['shares'] =>
    trials.flatMap(([{ name }, { pods }]) => {
      const [trial, serving = 0, live = 0] = (index < last && pods[index]) || []
      const percent = serving && Math.round((100 * serving) / (serving + live))
      return trial === undefined ? [] : [{ name, pods: trial, percent }]
    })
  const texts = [...strategy.steps.map(stepText), strategy.name === 'canary' ? 'roll out' : 'switch']
  return {
    strategy: strategy.name,
    steps: texts.map((text, index) => ({
      text,
      shares: sharesAt(index),
      state: index < at ? 'succeeded' : index === at ? result : 'skipped',
    })),
    hasServed: at === last || trials.some(([, { pods }]) => pods.some(([, serving]) => serving > 0)),
    hasPassed: at === last,
  }
}

/** For trials as the cluster holds them. */
export function reportsOfSets(sets: KubeObject[], result: Result): TrialReport[] {
  const trials = sets.map((set): [Ref, TrialState] => [deploymentOf(set), stateOf(set) as TrialState])
  const groups = Map.groupBy(trials, ([, { run, step }]) => `${run} ${step}`)
  return [...groups.values()].map((group) => trialReport(group, result))
}

/** At the step where a run has left them. */
export function resultOfSets(sets: KubeObject[]): Result {
  const isPaused = sets.map(stateOf).some((state) => state?.strategy.steps[state.step]?.type === 'pause')
  return isPaused ? 'paused' : 'progressing'
}
