import type { Scenario } from '../harness/index.js'

export const EXEC_VERSION = 'client.authentication.k8s.io/v1'

/** A user whose plugin runs this script, in which `issue JSON` prints a credential. */
export function plugin({ write, workspace }: Scenario, script: string) {
  const issue = `issue() { printf '{"apiVersion":"${EXEC_VERSION}","kind":"ExecCredential","status":%s}' "$1"; }`
  write({ 'login.sh': `${issue}\ncd ${workspace}\necho >> runs\n${script}` })
  return {
    exec: { apiVersion: EXEC_VERSION, interactiveMode: 'Never', command: 'sh', args: [`${workspace}/login.sh`] },
  }
}
