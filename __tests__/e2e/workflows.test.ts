import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { load } from 'js-yaml'
import { parseOptions } from '../../src/model/parse-options.js'
import { condaPackages, exec, ROOT, temporaryFolder } from './harness/index.js'

const FOLDER = `${ROOT}/examples/workflows`
const ACTION = 'OWNER/rollout-gate@v1'
const PERMISSIONS = { 'commit-status': 'statuses', environment: 'deployments', comment: 'pull-requests' }
const read = (name) => fs.readFileSync(`${FOLDER}/${name}`, 'utf8')

test('every example passes actionlint, which checks its inputs against action.yml', async () => {
  const repository = temporaryFolder('workflows')
  for (const folder of ['.git', '.github/workflows', 'dist'])
    fs.mkdirSync(`${repository}/${folder}`, { recursive: true })
  for (const entry of ['index.js', 'post.js']) fs.writeFileSync(`${repository}/dist/${entry}`, '')
  fs.copyFileSync(`${ROOT}/action.yml`, `${repository}/action.yml`)
  for (const name of fs.readdirSync(FOLDER)) {
    fs.writeFileSync(`${repository}/.github/workflows/${name}`, read(name).replaceAll(ACTION, './'))
  }
  const actionlint = () => exec(`${condaPackages('actionlint=1.7.12')}/bin/actionlint`, [], { cwd: repository })
  expect(await actionlint()).toMatchObject({ code: 0, log: '' })

  const misspelt = read('eks.yml').replace(ACTION, './').replace('manifests:', 'manifest:')
  fs.writeFileSync(`${repository}/.github/workflows/eks.yml`, misspelt)
  expect((await actionlint()).log).toContain('input "manifest" is not defined')
})

describe.each(fs.readdirSync(FOLDER))('%s', (name) => {
  const workflow = load(read(name))
  const jobs = Object.values(workflow.jobs)
  const gatesOf = (job) => job.steps.filter(({ uses }) => uses === ACTION).map((step) => step.with)

  test('gives the action inputs that it accepts', () => {
    const gates = jobs.flatMap(gatesOf)
    expect(gates).not.toEqual([])
    for (const inputs of gates) {
      const text = (input) => inputs[input]?.toString().replace(/\$\{\{.*?\}\}/g, input === 'images' ? 'web:1' : 'x')
      expect(() => parseOptions(text)).not.toThrow()
    }
  })

  test('grants a job what its inputs need, and no more', () => {
    expect(workflow.permissions).toEqual({})
    for (const job of jobs) {
      for (const [input, permission] of Object.entries(PERMISSIONS)) {
        expect(job.permissions[permission]).toBe(gatesOf(job).some((inputs) => inputs[input]) ? 'write' : undefined)
      }
    }
  })

  test('needs no kubectl, sed or envsubst', () => {
    expect(jobs.flatMap(({ steps }) => steps).filter(({ run }) => /\b(kubectl|sed|envsubst)\b/.test(run))).toEqual([])
  })

  test('puts no expression into a script', () => {
    expect(jobs.flatMap(({ steps }) => steps).filter(({ run }) => run?.includes('${{'))).toEqual([])
  })
})
