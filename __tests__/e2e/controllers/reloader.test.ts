// The real Reloader, which restarts a workload while its release is awaited.
import { expect } from '@jest/globals'
import { configMap, eventually, image, imageOf, stuck, web } from '../harness/index.js'
import { scenarioWith } from './real.js'

const scenario = scenarioWith({
  reloader: ({ run }) => run('reloader').printed(/Starting Controller to watch resource type: secrets/i),
})

const reloaded = {
  metadata: { annotations: { 'reloader.stakater.com/auto': 'true' } },
  container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
}

scenario(
  "Reloader's variable neither supersedes a release nor stops its rollback",
  async ({ apply, deploy, get, kubectl }) => {
    await apply([configMap('settings', { MODE: 'a' })])
    await deploy([web(reloaded)])
    const running = deploy([stuck({ ...reloaded, tag: 'v2' }), stuck({ name: 'other' })], { rollback: true })
    await running.printed(/Deployment\/web changed/)
    let changes = 0
    // Reloader says that it has started before its first list is in.
    await eventually(async () => {
      await apply([configMap('settings', { MODE: String(++changes) })])
      return JSON.stringify((await get('deployment/web')).spec.template).includes('STAKATER_SETTINGS_CONFIGMAP')
    })
    expect(imageOf(await get('deployment/web'))).toBe(image('v2'))
    await kubectl('delete', 'deployment/other')
    const { report } = await running
    expect([report.result, report.rollback.result]).toEqual(['failed', 'succeeded'])
    expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
  },
)
