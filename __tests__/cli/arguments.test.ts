import { expect, test } from '@jest/globals'
import { parseArguments } from '../../src/cli/arguments.js'
import { helpText } from '../../src/cli/help.js'
import { INPUTS } from '../../src/model/inputs.js'
import { refusalOf } from '../model/fault.js'

const parse = (line) => Object.fromEntries(parseArguments(line.split(' ')))

test.each([
  ['plan --manifests k8s --timeout=1m', { manifests: 'k8s', timeout: '1m' }],
  ['plan --manifests a --manifests=b', { manifests: 'a\nb' }],
  ['plan --manifests a.yaml b.yaml --prune', { manifests: 'a.yaml\nb.yaml', prune: 'true' }],
  ['plan --prune --rollback false --fail-fast=no', { prune: 'true', rollback: 'false', 'fail-fast': 'no' }],
  ['plan --selector=a=b --selector c!=d', { selector: 'a=b\nc!=d' }],
  ['plan --timeout 1m --timeout 2m', { timeout: '2m' }],
  ['plan --manifests k8s deploy', { manifests: 'k8s\ndeploy' }],
  ['plan --namespace=', { namespace: '' }],
  ['--manifests deploy plan', { manifests: 'deploy' }],
  ['--namespace status --prune plan', { namespace: 'status', prune: 'true' }],
  ['--command plan --manifests k8s deploy', { manifests: 'k8s\ndeploy' }],
])('%s', (line, inputs) => expect(parse(line)).toEqual({ command: 'plan', ...inputs }))

test.each([
  ['deploy --namepsace a', /no option `--namepsace`.*Did you mean `--namespace`/],
  ['deploy --image=a:1', /Did you mean `--images`/],
  ['deploy --zzzzzz', /no option.*--help/],
  ['deploy -f a', /no option `-f`.*--help/],
  ['deploy --constructor', /no option/],
  ['deploy --comment', /only in the GitHub Action/],
  ['deploy --percentage 20', /steps/],
  ['deploy --namespace --prune', /`--namespace` needs a value/],
  ['deploy --images a:1 --images=', /given but empty/],
  ['deploy k8s', /`k8s` belongs to no option/],
  ['wait deploy', /`deploy` belongs to no option/],
  ['deploy --timeout 1 m', /`m` belongs to no option/],
  ['--manifests k8s', /No command/],
])('refuses %s', async (line, words) => expect(await refusalOf(() => parse(line))).toMatch(words))

test("the help has every input but GitHub's own, within 80 columns", () => {
  const names = Object.keys(INPUTS).filter((name) => !INPUTS[name].githubOnly && name !== 'command')
  expect(helpText().match(/(?<=^ {2}--)\S+/gm)).toEqual([...names, 'report'])
  expect(helpText()).toContain('--timeout VALUE  (default: 10m)')
  expect(helpText()).not.toMatch(/.{81}/)
})
