import fs from 'node:fs'
import os from 'node:os'
import { afterEach, expect, jest, test } from '@jest/globals'
import { writeResults } from '../../src/action/results.js'
import { reportWith } from '../report/reports.js'

const folder = fs.mkdtempSync(`${os.tmpdir()}/results-`)
afterEach(() => {
  jest.restoreAllMocks()
  fs.rmSync(folder, { recursive: true })
})

test('a large output is cut to whole rows, and the report file keeps them all', () => {
  jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  jest.replaceProperty(process, 'env', { RUNNER_TEMP: folder, GITHUB_OUTPUT: `${folder}/outputs` })
  fs.writeFileSync(`${folder}/outputs`, '')
  const failedPods = Array.from({ length: 5000 }, (_, index) => ({ pod: `web-${index}`, message: '"é"\n'.repeat(50) }))
  writeResults(reportWith({ failedPods }))

  const outputs = fs.readFileSync(`${folder}/outputs`, 'utf8')
  const output = (name) => new RegExp(`^${name}<<.*\\n(.*)`, 'm').exec(outputs)[1]
  const rows = JSON.parse(output('failed-pods'))
  expect(rows.length).toBeGreaterThan(100)
  expect(rows).toEqual(failedPods.slice(0, rows.length))
  expect(Buffer.byteLength(outputs, 'utf16le')).toBeLessThan(200_000)
  expect(JSON.parse(fs.readFileSync(output('report'), 'utf8')).failedPods).toHaveLength(5000)
})
