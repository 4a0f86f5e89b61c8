// A chart in a scenario's workspace, under one version of Helm.
import fs from 'node:fs'
import path from 'node:path'
import type { Inputs, StepOptions } from '../../../tools/harness/runner.ts'
import { annotated, condaPackages, type Manifests, output, type Scenario, toYaml, web } from '../harness/index.js'

export const HELM_VERSIONS = [3, 4] as const
const PATHS = {
  3: `${condaPackages('kubernetes-helm=3.19.0')}/bin${path.delimiter}${process.env.PATH}`,
  4: process.env.PATH,
}

/** In a template made from objects, `TAG` stands for the value `tag`. */
export const template = (manifests: Manifests) => toYaml(manifests).replaceAll('TAG', '{{ .Values.tag }}')
export const WEB = { 'web.yaml': [web({ tag: 'TAG' })] }

export const hook = <T extends { metadata: object }>(manifest: T, events: string, deletePolicy?: string) =>
  annotated(manifest, { 'helm.sh/hook': events, ...(deletePolicy && { 'helm.sh/hook-delete-policy': deletePolicy }) })

export function withHelm(world: Scenario, version: 3 | 4 = 4) {
  const { workspace, namespace, write, action } = world
  const PATH = PATHS[version]
  const helm = (...args: string[]) =>
    output('helm', ['-n', namespace, ...args], { cwd: workspace, env: { ...world.env, PATH } })
  const run = (inputs: Inputs = {}, options: StepOptions = {}) =>
    action({ release: 'shop', grace: '1s', ...inputs }, { ...options, env: { PATH, ...options.env } })

  function writeChart(templates: Record<string, Manifests>, tag = 'v1') {
    fs.rmSync(`${workspace}/shop/templates`, { recursive: true, force: true })
    write({
      'prod.yaml': `replicas: 1\ntag: ${tag}\n`,
      'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
      ...Object.fromEntries(
        Object.entries(templates).map(([name, each]) => [`shop/templates/${name}`, template(each)]),
      ),
    })
  }

  return {
    helm,
    run,
    writeChart,
    deploy(templates: Record<string, Manifests>, tag = 'v1', inputs: Inputs = {}, options?: StepOptions) {
      writeChart(templates, tag)
      return run({ chart: 'shop', values: 'prod.yaml', ...inputs }, options)
    },
    /** Oldest first. */
    statuses: async () => JSON.parse(await helm('history', 'shop', '-o', 'json')).map(({ status }) => status),
  }
}
