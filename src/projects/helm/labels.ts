// What we note on a revision. Helm drops annotations and copies labels to later revisions, so each note is made of
// labels and names the revision that it is about.
import { randomBytes } from 'node:crypto'
import { digest } from '../../model/digest.js'
import type { Result } from '../../model/report.js'
import { contentOf, type Revision } from './storage.js'

const PREFIX = 'rollout-gate/'
/** `REVISION.DEADLINE.RANDOM`: a run of ours made this revision, and is over by that Unix time. */
export const LOCK = `${PREFIX}lock`
const ENV = `${PREFIX}env.`
const LABEL_VALUE = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i

export interface Origin {
  commit?: string
  actor?: string
  run?: string
}

export interface Lock {
  number: number
  value: string
}

export function newLock(number: number, deadline: number): Lock {
  return { number, value: `${number}.${Math.ceil(deadline / 1000)}.${randomBytes(4).toString('hex')}` }
}

/** In epoch milliseconds. Undefined if no run of ours made the revision. */
export function deadlineOf({ number, labels, stored }: Revision): number | undefined {
  const [locked, seconds = 0] = (labels[LOCK] ?? '').split('.').map(Number)
  const isOurs = locked === number && Date.parse(stored.metadata.creationTimestamp ?? '') <= seconds * 1000
  return isOurs ? seconds * 1000 : undefined
}

/** The label which says that the value at this path came from `env`. It stays with the values, in a rollback too. */
export function envLabel(path: (string | number)[]): string {
  return ENV + digest(JSON.stringify(path), 12)
}

export function envLabelsOn({ labels }: Revision): string[] {
  return Object.keys(labels).filter((name) => name.startsWith(ENV) && labels[name] === 'true')
}

/** For `helm upgrade --labels`, in which `null` removes one that the latest revision would pass on. */
export function labelsFor(lock: Lock, envLabels: string[], latest: Revision | undefined): string {
  const stale = new Set(latest && envLabelsOn(latest)).difference(new Set(envLabels))
  const pairs = [...envLabels.map((name) => `${name}=true`), ...[...stale].map((name) => `${name}=null`)]
  return [`${LOCK}=${lock.value}`, ...pairs].join()
}

/** A label cannot hold a URL, so it holds the run's number and a digest of what comes before that. */
function splitRun(url = ''): [start: string, id: string] {
  const [, start = '', id = ''] = /^(.*?)(\d+)(?:\/attempts\/\d+)?$/.exec(url) ?? []
  return [start, id]
}

/** For a merge patch: null removes what an earlier revision has passed on. */
export function noteLabels(number: number, result: Result, origin: Origin = {}): Record<string, string | null> {
  const [start, id] = splitRun(origin.run)
  const note = {
    revision: String(number),
    result,
    commit: origin.commit,
    actor: origin.actor?.replace(/\[bot\]$/, '.bot'),
    run: id && `${id}.${digest(start, 8)}`,
  }
  return Object.fromEntries(
    Object.entries(note).map(([name, value = '']) => [PREFIX + name, LABEL_VALUE.test(value) ? value : null]),
  )
}

/** `ownRun` is the URL of this run, which completes those of the same repository. */
export function noteOf({ number, labels }: Revision, ownRun?: string): Origin & { result?: Result } {
  if (labels[`${PREFIX}revision`] !== String(number)) return {}
  const [start] = splitRun(ownRun)
  const [id, startDigest] = labels[`${PREFIX}run`]?.split('.') ?? []
  return {
    result: labels[`${PREFIX}result`] as Result,
    commit: labels[`${PREFIX}commit`],
    actor: labels[`${PREFIX}actor`]?.replace(/\.bot$/, '[bot]'),
    run: id && startDigest === digest(start, 8) ? start + id : undefined,
  }
}

/** Our verdict where there is one, else Helm's. A run of ours that left none was killed, or is not over yet. */
export function resultOf(revision: Revision, now: number): Result {
  const { result } = noteOf(revision)
  if (result) return result
  const deadline = deadlineOf(revision)
  if (revision.status === 'failed') return 'failed'
  if (deadline !== undefined) return now < deadline ? 'progressing' : 'cancelled'
  if (revision.status.startsWith('pending-')) return 'progressing'
  // Helm calls a failed revision superseded once an upgrade has started from it.
  return /^\w+ ".*" failed/.test(contentOf(revision).info.description ?? '') ? 'failed' : 'succeeded'
}

export function isGood(revision: Revision, now: number): boolean {
  return ['succeeded', 'paused'].includes(resultOf(revision, now))
}

/** For a rollback: the number of the revision that it returned to. */
export function restoredBy(revision: Revision): number | undefined {
  return Number(/^Rollback to (\d+)/.exec(contentOf(revision).info.description ?? '')?.[1]) || undefined
}

/**
 * After a failed revision, the last good one; after a failed rollback, its target again. Otherwise the good one before
 * that differs, so each rollback goes further back.
 */
export function revisionBefore([latest, ...earlier]: Revision[], now: number): Revision | undefined {
  const good = earlier.filter((revision) => isGood(revision, now))
  if (!latest) return undefined
  if (latest.status !== 'deployed' || !isGood(latest, now)) {
    // A rollback of ours has its lock from its target.
    const isTarget = ({ labels }: Revision): boolean => labels[LOCK] === latest.labels[LOCK]
    return (deadlineOf(latest) === undefined ? undefined : good.find(isTarget)) ?? good[0]
  }
  const [before, { manifest }] = [restoredBy(latest) ?? latest.number, contentOf(latest)]
  return good.find((revision) => revision.number < before && contentOf(revision).manifest !== manifest)
}
