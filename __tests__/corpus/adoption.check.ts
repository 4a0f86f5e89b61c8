// Other projects' install manifests, applied with kubectl, must then plan as unchanged.
import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import { scenario } from '../e2e/harness/index.js'

const SERVER_SIDE = ['--server-side', '--force-conflicts']

for (const [file, flags] of [
  ['argo-cd/install.yaml', SERVER_SIDE],
  ['argo-cd/install.yaml', []],
  ['online-boutique/kubernetes-manifests.yaml', []],
  ['ingress-nginx/deploy.yaml', []],
] as const) {
  scenario.alone(`${file} plans as unchanged after kubectl apply ${flags.join(' ')}`, async (world) => {
    const { apply, deploy, kubectl, namespace } = world
    // With no node for them, the pods cost nothing.
    const text = fs
      .readFileSync(path.join(process.env.CORPUS_DIR, 'manifests', file), 'utf8')
      .replaceAll(/^ {6}containers:/gm, '      schedulerName: none\n$&')
      .replaceAll('namespace: ingress-nginx', `namespace: ${namespace}`)
    const documents = text.split(/^---\n/m)
    // A client-side apply keeps a copy of the object in an annotation, which holds 256 KiB.
    const huge = documents.filter((document) => document.length > 500_000)
    await apply(documents.filter((document) => !huge.includes(document)).join('---\n'), ...flags)
    if (huge.length > 0) await apply(huge.join('---\n'), ...SERVER_SIDE)
    const { report } = await deploy(text, { command: 'plan' })
    await kubectl('delete', '-f', 'k8s/app.yaml', '--wait=false')
    expect(report.objects.length).toBeGreaterThan(15)
    expect(report.objects.filter(({ change }) => change !== 'unchanged')).toEqual([])
  })
}
