// The steps of a canary or blue-green trial.
import type { Report, TrialReport } from '../model/report.js'
import { count } from '../model/words.js'
import type { Page } from './limits.js'
import { section, sentence, table, text } from './markdown.js'

type Step = TrialReport['steps'][number]

const RESULTS: Record<Step['state'], string> = {
  succeeded: 'passed',
  paused: 'paused',
  progressing: 'under way',
  failed: 'failed',
  'timed-out': 'timed out',
  superseded: 'taken over by another run',
  cancelled: 'stopped',
  skipped: 'not reached',
}

function isPlanned({ steps }: TrialReport, { command }: Report): boolean {
  return command === 'plan' && steps.every(({ state }) => state === 'skipped')
}

function titleOf(trial: TrialReport, report: Report): string {
  const title = `${trial.strategy === 'canary' ? 'Canary' : 'Blue-green'} trial`
  return report.command !== 'plan' ? title : `${title} ${isPlanned(trial, report) ? 'to run' : 'under way'}`
}

function cellsOf(trial: TrialReport, report: Report): string[][] {
  return trial.steps.map((step, index) => {
    const shares = step.shares.map(({ name, pods, percent }) => `${name}: ${percent}%, ${count(pods, 'new pod')}`)
    const isDone = index === trial.steps.length - 1 && step.state === 'succeeded'
    return [step.text, isDone ? '100%' : shares.join('; '), isPlanned(trial, report) ? 'planned' : RESULTS[step.state]]
  })
}

/** What a trial that ended before its last step means for users. */
export function trialMeaningOf({ trials = [], command }: Report): string | undefined {
  const trial = trials.at(-1)
  if (!trial || trial.hasPassed || command === 'plan' || trial.steps.some(({ state }) => state === 'superseded'))
    return undefined
  const most = Math.max(0, ...trial.steps.flatMap(({ shares }) => shares.map(({ percent }) => percent)))
  const isPaused = trial.steps.some(({ state }) => state === 'paused')
  const users = trials.some(({ hasPassed }) => hasPassed)
    ? 'The Deployments of an earlier phase have passed their trial, and are live.'
    : trial.hasServed
      ? `The new version ${trial.isRemoved ? 'had' : 'has'} up to ${most}% of the pods behind a Service.`
      : 'No user met the new version.'
  const trialState = trial.isRemoved
    ? 'The trial is removed, and the previous version serves as before.'
    : isPaused
      ? 'The trial waits for `command: promote` or `abort`.'
      : 'The trial is still in the cluster.'
  return `${users} ${trialState}`
}

export function trialBlocks({ report, width }: Page): string[] {
  return (report.trials ?? []).flatMap((trial) => {
    const rows = cellsOf(trial, report).map((cells) => cells.map((cell) => text(cell, width)))
    return section(sentence(titleOf(trial, report)), [table(['Step', 'Real share', 'Result'], rows)])
  })
}

export function trialLines(report: Report): string[] {
  return (report.trials ?? []).flatMap((trial) => [
    `${titleOf(trial, report)}:`,
    ...cellsOf(trial, report).map(([step, share, result]) => `  ${step}: ${result}${share ? ` (${share})` : ''}`),
  ])
}
