// What the first release stored in a cluster opens, whole. Its own bundle, from git, writes that state.
import { execSync } from 'node:child_process'
import { expect } from '@jest/globals'
import { configMap, object, ROOT, scenario, service, temporaryFolder, web, withChange } from './harness/index.js'

const FIRST_RELEASE = 'd2d48d8'

scenario(
  "the first release's record, marks and restarts are understood",
  async ({ write, cli, deploy, action, get, kubectl, namespace }) => {
    const folder = temporaryFolder('first-release')
    execSync(`git archive ${FIRST_RELEASE} dist | tar -x -C "$FOLDER"`, {
      cwd: ROOT,
      env: { ...process.env, FOLDER: folder },
    })
    const inputs = { release: 'shop', namespace: `${namespace}-pr`, prune: 'true' }
    const role = object('rbac.authorization.k8s.io/v1', 'ClusterRole', namespace)
    const app = (MODE) => [
      configMap('settings', { MODE }),
      web({ container: { envFrom: [{ configMapRef: { name: 'settings' } }] } }),
    ]
    for (const MODE of ['a', 'b']) {
      write({ 'k8s/app.yaml': [...app(MODE), service('web'), role] })
      const args = ['deploy', '--manifests', 'k8s', '--release', 'shop', '--namespace', inputs.namespace]
      expect((await cli(args, { dist: `${folder}/dist` })).code).toBe(0)
    }

    const versions = () =>
      kubectl(
        'get',
        '-n',
        inputs.namespace,
        'configmaps,services,deployments',
        '-o',
        'jsonpath={..metadata.annotations}{..data}{..generation}',
      )
    const before = await versions()
    expect([(await deploy([...app('b'), service('web'), role], inputs)).outputs.changed, await versions()]).toEqual([
      'false',
      before,
    ])
    expect(withChange(await deploy(app('b'), inputs), 'deleted')).toEqual([namespace, 'web'].sort())
    await action({ ...inputs, command: 'delete' })
    expect(await get(`namespace/${inputs.namespace}`)).toBeNull()
  },
)
