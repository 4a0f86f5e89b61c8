// The step's log: a group per phase, masks and annotations.
import * as core from '@actions/core'
import type { Progress, Report } from '../model/report.js'
import { annotationsOf } from '../report/annotations.js'
import { jobLogGroups, progressLines, reportLines } from '../report/log.js'

const SHORTEST_MASK = 4
const PEM_ARMOUR = /^-----[A-Z0-9 ]+-----$/

export class StepLog {
  private readonly masked = new Set<string>()
  private inGroup = false
  private hasEnded = false

  /** The runner hides each line of a mask wherever it occurs, and drops job outputs that hold one. */
  mask(secret: string): void {
    for (const line of secret.split(/[\r\n]+/).map((text) => text.trim())) {
      if (line.length < SHORTEST_MASK || PEM_ARMOUR.test(line) || this.masked.has(line)) continue
      this.masked.add(line)
      core.setSecret(line)
    }
  }

  progress(progress: Progress): void {
    if (this.hasEnded) return
    if (progress.type === 'phase') {
      this.endGroup()
      core.startGroup(progress.title)
      this.inGroup = true
    } else {
      for (const line of progressLines(progress)) core.info(line)
    }
  }

  /** The verdict stands outside the groups, which GitHub folds. */
  end(report: Report): void {
    this.hasEnded = true
    this.endGroup()
    for (const { title, lines } of jobLogGroups(report, true)) {
      core.startGroup(title)
      for (const line of lines) core.info(line)
      core.endGroup()
    }
    for (const line of reportLines(report)) core.info(line)
    for (const { level, title, message, file, line } of annotationsOf(report)) {
      core[level](message, { title, file, startLine: line })
    }
  }

  private endGroup(): void {
    if (this.inGroup) core.endGroup()
    this.inGroup = false
  }
}

export function warnOfGitHub(error: unknown): undefined {
  core.warning(`Could not report to GitHub: ${String(error)}`)
}
