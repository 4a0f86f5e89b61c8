// The deploys that a release's record lists, and which of them a rollback returns to.
import { isRecord } from '../model/field.js'
import type { PastDeploy } from '../model/report.js'

export interface RecordedDeploy extends PastDeploy {
  /** Which of the release's snapshot ConfigMaps holds what it applied. */
  slot: number
  /** Of its manifests. */
  digest: string
}

const KEPT = 10

export function isRecordedDeploy(value: unknown): value is RecordedDeploy {
  return (
    isRecord(value) && Number.isInteger(value.number) && Number.isInteger(value.slot) && Array.isArray(value.images)
  )
}

/** Lists are oldest first. */
export function lastGood(history: RecordedDeploy[]): RecordedDeploy | undefined {
  return history.findLast(({ result }) => result === 'succeeded')
}

/** Whether a rollback without `revision` would have a target if the next deploy failed. */
export function hasWayBack(history: RecordedDeploy[]): boolean {
  return history.findLast(({ result }) => result === 'succeeded' || result === 'paused')?.result === 'succeeded'
}

/** Drops the oldest deploy, but never the last good one: after ten failures, a rollback must still be possible. */
export function withDeploy(
  history: RecordedDeploy[],
  deploy: Omit<RecordedDeploy, 'number' | 'slot'>,
): RecordedDeploy[] {
  const dropped = history.length < KEPT ? undefined : history.find((each) => each !== lastGood(history))
  const kept = history.filter((each) => each !== dropped)
  const slot = Array.from({ length: KEPT }, (_, index) => index).find(
    (each) => !kept.some((other) => other.slot === each),
  )
  // Only the run that had the values from `env` could mask them.
  const { images } = history.find(({ number }) => number === deploy.restores) ?? deploy
  return [...kept, { ...deploy, images, number: (history.at(-1)?.number ?? 0) + 1, slot: slot ?? 0 }]
}

/**
 * After a failed deploy, the last good one; after a failed rollback, its target again. Otherwise the good one before, so
 * that each rollback goes further back.
 */
export function deployBefore(history: RecordedDeploy[]): RecordedDeploy | undefined {
  const numbered = (number?: number): RecordedDeploy | undefined => history.find((each) => each.number === number)
  const latest = history.at(-1)
  if (!latest) return undefined
  if (latest.result !== 'succeeded') return numbered(latest.restores) ?? lastGood(history)
  let before = latest.number
  for (let restores = latest.restores; restores && restores < before; restores = numbered(before)?.restores)
    before = restores
  return lastGood(history.filter(({ number, digest }) => number < before && digest !== latest.digest))
}

/** A deploy that paused may have been promoted or aborted since, which the record does not say. These lie in between. */
export function pausedAfter(history: RecordedDeploy[], target: RecordedDeploy): RecordedDeploy[] {
  const latest = history.at(-1)
  const end = latest?.restores ?? latest?.number ?? 0
  return history.filter(
    ({ number, result, digest }) =>
      result === 'paused' && number > target.number && number < end && digest !== latest?.digest,
  )
}
