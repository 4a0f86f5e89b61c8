import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import { expect, test } from '@jest/globals'
import { INPUTS, OUTPUTS } from '../../src/model/inputs.js'

const check = (...flags) =>
  spawnSync(process.execPath, ['.ci/generate-docs.mjs', '--check', ...flags], { encoding: 'utf8' })

test("action.yml and the README's tables match the options table", () => {
  expect(check()).toMatchObject({ stderr: '', status: 0 })
})

test('a drift in either is found', () => {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/metadata-`)
  for (const name of ['action.yml', 'README.md']) {
    fs.writeFileSync(`${folder}/${name}`, fs.readFileSync(name, 'utf8').replaceAll('fail-fast', 'fail-slow'))
  }
  const result = check('--folder', folder)
  fs.rmSync(folder, { recursive: true })
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/action\.yml.*\nREADME\.md/) })
})

test('no description holds an expression, which the runner would evaluate', () => {
  const descriptions = [...Object.values(INPUTS).map(({ description }) => description), ...Object.values(OUTPUTS)]
  expect(descriptions.filter((text) => text.includes('${{'))).toEqual([])
})
