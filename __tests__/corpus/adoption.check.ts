// Other projects' install manifests, applied with kubectl, must then plan as unchanged.
import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import { scenario } from '../e2e/harness/index.js'

for (const [file, flags] of [
  ['argo-cd/install.yaml', ['--server-side', '--force-conflicts']],
  ['online-boutique/kubernetes-manifests.yaml', []],
]) {
  scenario.alone(`${file} plans as unchanged`, async ({ apply, deploy, kubectl }) => {
    // With no node for them, the pods cost nothing.
    const text = fs
      .readFileSync(path.join(process.env.CORPUS_DIR, 'manifests', file), 'utf8')
      .replaceAll(/^ {6}containers:/gm, '      schedulerName: none\n$&')
    await apply(text, ...flags)
    const { report } = await deploy(text, { command: 'plan' })
    await kubectl('delete', '-f', 'k8s/app.yaml', '--wait=false')
    expect(report.objects.length).toBeGreaterThan(30)
    expect(report.objects.filter(({ change }) => change !== 'unchanged')).toEqual([])
  })
}
