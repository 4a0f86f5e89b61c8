// A report in the terms of commit statuses and deployments.
import type { Report, Result } from '../model/report.js'
import { headline } from '../report/headline.js'
import { clip } from '../report/plain.js'

export interface GitHubStatus {
  state: 'pending' | 'success' | 'failure' | 'error'
  description: string
  /** Where the release can be reached. */
  url?: string
}

const MAX_DESCRIPTION = 140

const STATES: Record<Result, GitHubStatus['state']> = {
  succeeded: 'success',
  paused: 'pending',
  progressing: 'pending',
  failed: 'failure',
  'timed-out': 'failure',
  superseded: 'error',
  cancelled: 'error',
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)
}

export function statusOf(report: Report, environmentUrl?: string): GitHubStatus {
  // An abort or a rollback that works leaves this commit not live, so it must not open the gate.
  const isWithdrawn = report.result === 'succeeded' && (report.command === 'abort' || report.command === 'rollback')
  return {
    state: isWithdrawn ? 'failure' : STATES[report.result],
    description: clip(headline(report), MAX_DESCRIPTION),
    url: (environmentUrl ? [environmentUrl] : report.urls).find(isWebAddress),
  }
}
