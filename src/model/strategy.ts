// The `strategy` and `steps` inputs.
import { formatDuration, parseDuration } from './duration.js'
import { badInput, Fault } from './fault.js'
import type { Options, Strategy, TrialStep } from './options.js'

const DEFAULT_STEPS = { canary: '0%, 25%', 'blue-green': '0%' }

function badStep(text: string, why: string, remedy: string): Fault {
  return badInput(`\`steps\` has \`${text}\`, ${why}.`, remedy)
}

function toStep(text: string): TrialStep {
  if (text.toLowerCase() === 'pause') return { type: 'pause' }
  if (/^\d+(\.\d+)?\s*%$/.test(text)) return { type: 'share', percent: parseFloat(text) }
  const ms = parseDuration(text)
  if (ms) return { type: 'duration', ms }
  throw badStep(text, 'which is no share, duration or `pause`', 'Write it like `0%, 10%, 2m, pause, 50%`.')
}

function checkShares(name: Strategy['name'], steps: TrialStep[]): void {
  let before = 0
  for (const percent of steps.flatMap((step) => (step.type === 'share' ? [step.percent] : []))) {
    const text = `${percent}%`
    if (name === 'blue-green' && percent > 0)
      throw badStep(text, 'but `blue-green` moves all traffic at once', 'Remove the share, or use `strategy: canary`.')
    if (percent >= 100)
      throw badStep(text, 'but the live pods stay until the end', 'Give less than `100%`, or `100%` as the last step.')
    if (percent < before) throw badStep(text, `after \`${before}%\``, 'Give the shares in rising order.')
    before = percent
  }
}

/** Each run ends at a pause, or waits there, so the durations between two pauses must fit into one `timeout`. */
function checkDurations({ steps }: Strategy, timeout: number): void {
  let total = 0
  for (const step of steps) {
    total = step.type === 'pause' ? 0 : total + (step.type === 'duration' ? step.ms : 0)
    if (total >= timeout)
      throw badInput(
        `\`steps\` waits for ${formatDuration(total)}, but \`timeout\` is ${formatDuration(timeout)}.`,
        'Raise `timeout`: it covers the whole trial, and the rollout after it.',
      )
  }
}

export function checkStrategy(strategy: Strategy, { command, timeout, chart, manifests }: Options): void {
  if (chart)
    throw badInput(
      `\`strategy: ${strategy.name}\` is not supported with \`chart\`.`,
      'Remove it, or render the chart with `helm template` and give the result as `manifests`.',
    )
  if (['deploy', 'plan'].includes(command) && manifests.length === 0)
    throw badInput(
      `\`strategy: ${strategy.name}\` needs \`manifests\`.`,
      'Give them in place of `resources` or `selector`, or remove `strategy`.',
    )
  if (['deploy', 'plan', 'promote'].includes(command)) checkDurations(strategy, timeout)
}

/** Undefined for `rolling`. */
export function toStrategy(given: string, stepsText: string | undefined): Strategy | undefined {
  const name = given.toLowerCase()
  if (name === 'rolling') {
    if (stepsText) throw badInput('`steps` needs a `strategy`.', 'Add `strategy: canary` or `strategy: blue-green`.')
    return undefined
  }
  if (name === 'basic')
    throw badInput("`strategy: basic` is Azure/k8s-deploy's name for it.", 'Use `strategy: rolling`, or remove it.')
  if (name !== 'canary' && name !== 'blue-green')
    throw badInput(`\`strategy: ${given}\` is not understood.`, 'Use one of `rolling`, `canary`, `blue-green`.')

  const texts = (stepsText ?? DEFAULT_STEPS[name]).split(/[,\r\n]/).map((text) => text.trim().replace(/^-\s+/, ''))
  const all = texts.filter(Boolean).map(toStep)
  // Every trial ends with all traffic on the new version, so a last `100%` adds nothing.
  const steps = all.filter((step) => !(step === all.at(-1) && step.type === 'share' && step.percent === 100))
  checkShares(name, steps)
  return { name, steps: steps[0]?.type === 'share' ? steps : [{ type: 'share', percent: 0 }, ...steps] }
}

export function stepText(step: TrialStep): string {
  return step.type === 'share' ? `${step.percent}%` : step.type === 'duration' ? formatDuration(step.ms) : 'pause'
}

/** The share that is in force at the step with that index. */
export function percentAt({ steps }: Strategy, index: number): number {
  return steps.slice(0, index + 1).findLast((step) => step.type === 'share')?.percent ?? 0
}
