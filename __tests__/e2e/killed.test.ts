// A run is killed just after each of its writes in turn. The next one must end in the right state.
import { expect } from '@jest/globals'
import { configMap, deployment, scenario, service } from './harness/index.js'
import { frontEnd, isWrite } from './network/front-end.ts'

const PRUNE = { release: 'shop', prune: 'true' }
const web = deployment({ simulated: true, container: { envFrom: [{ configMapRef: { name: 'settings' } }] } })
const first = [web, configMap('settings', { MODE: 'old' }), service('leaving')]
const second = [web, configMap('settings', { MODE: 'new' }), service('passing')]
const third = [web, configMap('settings', { MODE: 'new' })]
/** The record, the config, the Service, the Deployment, the record's UIDs, the deletion, and the record again. */
const WRITES = 7

for (let allowed = 1; allowed <= WRITES; allowed++) {
  scenario(`killed after write ${allowed}`, async (world) => {
    const { deploy, get } = world
    await deploy(first, PRUNE)
    let sent = 0
    using proxy = await frontEnd(world, {
      spoil: (request) => isWrite(request) && ++sent > allowed && new Promise(() => {}),
    })
    const running = deploy(second, { ...PRUNE, kubeconfig: proxy.kubeconfig() })
    const watcher = setInterval(() => proxy.writes.length >= allowed && running.child.kill('SIGKILL'), 1)
    await running
    clearInterval(watcher)
    expect(proxy.writes).toHaveLength(allowed)

    expect((await deploy(third, PRUNE)).code).toBe(0)
    expect(await get('services')).toBeNull()
    expect((await get('replicasets')).items.map(({ spec }) => spec.replicas).sort()).toEqual([0, 1])
    const { objects } = JSON.parse((await get('configmap/rollout-gate.shop')).data['record.json'])
    expect(objects.map(({ uids }) => uids)).toEqual([
      { settings: (await get('configmap/settings')).metadata.uid },
      { web: (await get('deployment/web')).metadata.uid },
    ])
  })
}
