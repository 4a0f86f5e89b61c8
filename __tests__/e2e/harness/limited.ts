import { eventually } from '../../../tools/cluster/process.ts'
import { rightsOfLimited, type rule } from '../../../tools/harness/objects.ts'
import type { Scenario } from '../../../tools/harness/scenario.ts'

/** Gives the rules to the limited user, and returns its inputs once they are in force. */
export async function limitedTo({ apply, kubectl, cluster }: Scenario, ...rules: ReturnType<typeof rule>[]) {
  await apply(rightsOfLimited(rules))
  await eventually(() => kubectl('auth', 'can-i', rules[0].verbs[0], rules[0].resources[0], '--as=limited'))
  return { kubeconfig: cluster.kubeconfig('limited'), grace: '1s' }
}
