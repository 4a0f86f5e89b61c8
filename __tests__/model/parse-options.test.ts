import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Fault } from '../../src/model/fault.js'
import { INPUTS, NOT_SET } from '../../src/model/inputs.js'
import { parseOptions } from '../../src/model/parse-options.js'
import { refusalOf } from './fault.js'

const parse = (inputs) => parseOptions((name) => ({ manifests: 'k8s', ...inputs })[name])

test.each([
  [{}, { command: 'deploy', kubeconfig: 'auto', timeout: 600_000, grace: 45_000, failFast: true, prune: false }],
  [
    { namespace: NOT_SET, images: NOT_SET, timeout: '' },
    { namespace: undefined, images: [], timeout: 600_000 },
  ],
  [
    { command: ' Plan ', 'fail-fast': 'False', rollback: 'yes' },
    { command: 'plan', failFast: false, rollback: true },
  ],
  [
    { timeout: '1h30m', 'stable-for': '0', grace: '5 s' },
    { timeout: 5_400_000, stableFor: 0, grace: 5000 },
  ],
  [
    { manifests: ' a, b\r\n\n# no, none\n- "c d"\n*.{yml,yaml},e' },
    { manifests: ['a', 'b', 'c d', '*.{yml,yaml}', 'e'] },
  ],
  [
    { variables: ' A = x,y=z \r\n# no\n- B\nC=' },
    {
      variables: [
        { name: 'A', value: 'x,y=z' },
        { name: 'B', value: undefined },
        { name: 'C', value: '' },
      ],
    },
  ],
  [
    { 'pull-secrets': 'login\nghcr.io/acme bot[bot] TOKEN' },
    { pullSecrets: ['login', { registry: 'ghcr.io/acme', user: 'bot[bot]', variable: 'TOKEN' }] },
  ],
  [{ images: 'web:1\nweb:1' }, { images: [{ name: 'web', image: 'web:1' }] }],
  [{ command: 'wait', selector: 'a=b\ntier in (x, y)' }, { selector: 'a=b,tier in (x,y)' }],
])('reads %j', (inputs, options) => expect(parse(inputs)).toMatchObject(options))

test.each([
  [{ kubeconfig: ' ' }, /`kubeconfig` is empty.*forks/],
  [{ context: '' }, /given but empty/],
  [{ namespace: '' }, /given but empty/],
  [{ images: '\n' }, /given but empty/],
  [{ namespace: 'PR_12' }, /not a valid name/],
  [{ timeout: '10' }, /no unit.*`10m`/],
  [{ timeout: 'soon' }, /not a duration/],
  [{ timeout: '25h' }, /too long/],
  [{ timeout: '0' }, /zero/],
  [{ command: 'apply' }, /one of `deploy`/],
  [{ prune: 'maybe' }, /not understood/],
  [{ prune: 'true' }, /needs `release`/],
  [{ command: 'wait', rollback: 'true' }, /`wait` cannot honour `rollback/],
  [{ command: 'status', release: 'shop', prune: 'true' }, /`status` cannot honour `prune/],
  [{ images: 'web:' }, /not `NAME:TAG`/],
  [{ images: 'web:1,web:2' }, /twice/],
  [{ manifests: '' }, /needs `manifests`/],
  [{ resources: 'deployment/web' }, /beside `manifests`/],
  [{ manifests: '', resources: 'deployment/web' }, /without `images`.*`command: wait`/],
  [{ manifests: '', resources: 'deployment/web', images: 'web:1', release: 'shop' }, /cannot honour `release`/],
  [{ manifests: '', resources: 'deployment/web', images: 'web:1', variables: 'A' }, /cannot honour `variables`/],
  [{ command: 'restart', revision: '3' }, /`restart` cannot honour `revision`/],
  [{ command: 'wait', 'pull-secrets': 'login' }, /`wait` cannot honour `pull-secrets`/],
  [{ 'delete-namespace': 'true' }, /`deploy` cannot honour `delete-namespace`/],
  [{ 'replace-namespace': 'dev' }, /needs `namespace`/],
  [{ variables: 'A=1\nB: hunter2' }, /^(?!.*hunter2).*Line 2 of `variables`/],
  [{ variables: 'A=1\nA' }, /`A` twice/],
  [{ 'pull-secrets': 'ghcr.io bot hunter2!' }, /^(?!.*hunter2).*Line 1 of `pull-secrets`/],
  [{ 'pull-secrets': 'ghcr.io a A\nghcr.io b B' }, /two logins/],
  [{ imagepullsecrets: 'login' }, /Use `pull-secrets`/],
  [{ command: 'delete' }, /needs `release`/],
  [{ command: 'wait', manifests: '' }, /nothing to work on/],
  [{ percentage: '20' }, /Azure\/k8s-deploy/],
])('refuses %j', async (inputs, words) => expect(await refusalOf(() => parse(inputs))).toMatch(words))

test('any text gives options or a Fault', () =>
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(INPUTS)), fc.string(), (name, text) => {
      try {
        return parse({ [name]: text }).timeout > 0
      } catch (error) {
        return error instanceof Fault
      }
    }),
    { seed: 1, numRuns: 2000 },
  ))
