// How the post step stops a main step that still runs. In a `container:` job a cancel ends only the `docker exec`
// client: no signal arrives, and the runner no longer reads the main step's log, summary or state.
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import * as core from '@actions/core'
import type { Report } from '../model/report.js'

const POLL_MS = 200
/** A cancelled step exits within 5 s. */
const EXIT_MS = 8000

export function newReportFile(): string {
  return join(process.env.RUNNER_TEMP || tmpdir(), `rollout-gate-${randomUUID()}`, 'report.json')
}

/** The request to stop is a file and not a signal, because a process id may have been reused by then. */
function cancelFileOf(reportFile: string): string {
  return `${dirname(reportFile)}.cancel`
}

export function listenForPostStep(reportFile: string, cancel: () => void): void {
  core.saveState('main', { pid: process.pid, reportFile })
  setInterval(() => existsSync(cancelFileOf(reportFile)) && cancel(), POLL_MS).unref()
}

export function markReported(): void {
  core.saveState('reported', true)
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Resolves to the main step's report, if it wrote one that the runner has not seen. */
export async function stopMainStep(): Promise<Report | undefined> {
  if (core.getState('reported') || !core.getState('main')) return undefined
  const { pid, reportFile } = JSON.parse(core.getState('main')) as { pid: number; reportFile: string }
  writeFileSync(cancelFileOf(reportFile), '')
  for (const end = performance.now() + EXIT_MS; isRunning(pid) && performance.now() < end;) await delay(POLL_MS)
  return existsSync(reportFile) ? (JSON.parse(readFileSync(reportFile, 'utf8')) as Report) : undefined
}
