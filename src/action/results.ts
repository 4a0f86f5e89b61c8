// What the step leaves behind: outputs, the summary and the report file.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import { OUTPUTS } from '../model/inputs.js'
import type { Report } from '../model/report.js'
import { headline } from '../report/headline.js'
import { renderJson } from '../report/json.js'
import { renderLogsFile } from '../report/logs-file.js'
import { renderSummary } from '../report/summary.js'
import { markReported, newReportFile } from './main-process.js'

/** A job's outputs may hold 1 MB as UTF-16, and other steps need their share. */
const MAX_OUTPUT_LENGTH = 50_000

const setOutput: (name: keyof typeof OUTPUTS, value: string) => void = core.setOutput

/** As many leading rows as fit. */
function setRows(name: keyof typeof OUTPUTS, rows: unknown[]): void {
  let length = 1
  const kept = rows.map((row) => JSON.stringify(row)).filter((row) => (length += row.length + 1) <= MAX_OUTPUT_LENGTH)
  setOutput(name, `[${kept.join(',')}]`)
  if (kept.length < rows.length) {
    core.info(`The output ${name} holds ${kept.length} of ${rows.length} rows. The report file has them all.`)
  }
}

function writeOutputs(report: Report): void {
  setOutput('result', report.result)
  setOutput('message', headline(report))
  setOutput('changed', String(report.changed))
  setRows('failed-pods', report.failedPods)
  setRows('unbound-pvcs', report.unboundPvcs)
  setRows('urls', report.urls)
}

function writeReportFile(report: Report, file: string): void {
  mkdirSync(dirname(file), { mode: 0o700 })
  writeFileSync(file, renderJson(report))
  setOutput('report', file)
  const logs = renderLogsFile(report)
  if (logs) writeFileSync(join(dirname(file), 'logs.txt'), logs)
}

function writeSummary(report: Report): void {
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) appendFileSync(file, renderSummary(report))
}

/** A result that cannot be written only warns: the others and the verdict stand. */
export function writeResults(report: Report, file: string = newReportFile()): void {
  const writers = { outputs: writeOutputs, 'report file': writeReportFile, summary: writeSummary, state: markReported }
  for (const [name, write] of Object.entries(writers)) {
    try {
      write(report, file)
    } catch (error) {
      core.warning(`Could not write the ${name}: ${String(error)}`)
    }
  }
}
