// Each way to deploy the workspace's k8s/ folder and wait for it.
import fs from 'node:fs'
import type { Access } from '../cluster/cluster.ts'
import { exec } from '../cluster/process.ts'
import type { Scenario } from '../harness/scenario.ts'
import { TIMEOUT } from './release.ts'

const settings = ({ workspace, env, cluster }: Scenario, access: Access) => ({
  cwd: workspace,
  env: { ...env, KUBECONFIG: cluster.kubeconfigPath(access) },
})

export const DEPLOYERS = {
  // The peers do not check that pods stay up.
  action: ({ action, cluster }: Scenario, access: Access) =>
    action({ kubeconfig: cluster.kubeconfig(access), manifests: 'k8s', timeout: TIMEOUT, 'stable-for': '0' }),

  cli: ({ cli, cluster, namespace }: Scenario, access: Access) =>
    cli(['deploy', '--manifests', 'k8s', '--namespace', namespace, '--timeout', TIMEOUT, '--stable-for', '0'], {
      env: { KUBECONFIG: cluster.kubeconfigPath(access) },
    }),

  kubectl(scenario: Scenario, access: Access) {
    const kubectl = `kubectl --namespace ${scenario.namespace}`
    const script = `applied=$(${kubectl} apply --recursive --filename k8s --output name)
      ${kubectl} rollout status --timeout ${TIMEOUT} $(grep ^deployment <<<"$applied")`
    return exec('bash', ['-ec', script], settings(scenario, access))
  },

  /** Only where the variable KAPP names its program. */
  ...(process.env.KAPP && {
    kapp(scenario: Scenario, access: Access) {
      const flags = ['--yes', '--app', 'app', '--namespace', scenario.namespace, '--wait-timeout', TIMEOUT]
      return exec(process.env.KAPP!, ['deploy', '--file', 'k8s', ...flags], settings(scenario, access))
    },
  }),

  helm(scenario: Scenario, access: Access) {
    scenario.write({ 'chart/Chart.yaml': [{ apiVersion: 'v2', name: 'app', version: '1.0.0' }] })
    fs.cpSync(`${scenario.workspace}/k8s`, `${scenario.workspace}/chart/templates`, { recursive: true })
    const flags = ['--namespace', scenario.namespace, '--wait', '--wait-for-jobs', '--timeout', TIMEOUT]
    return exec('helm', ['upgrade', '--install', 'app', 'chart', ...flags], settings(scenario, access))
  },
}
