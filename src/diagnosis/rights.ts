// From "forbidden" to the rule that is missing.
import type { Cause } from '../model/report.js'

const DENIAL = /(?:User|user) "(.*?)" cannot (\w+) resource "(.*?)" in API group "(.*?)"(?: in the namespace "(.*?)")?/

/** Undefined if the message is not RBAC's: admission answers 403 too. */
export function missingRight(message: string): Cause | undefined {
  const [, user, verb, resource, group, namespace] = DENIAL.exec(message) ?? []
  if (!verb) return undefined
  const where = namespace ? `a Role in namespace \`${namespace}\`` : 'a ClusterRole'
  // An apply needs all three, and the server names only the first that is missing.
  const verbs =
    verb === 'patch' || verb === 'create' ? 'get, create, patch' : verb === 'list' ? 'get, list, watch' : verb
  return {
    code: 'forbidden',
    title: `\`${user}\` may not ${verb} \`${resource}\`${namespace ? ` in namespace \`${namespace}\`` : ''}.`,
    detail: message,
    remedy: `Add this rule to ${where}: \`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: [${verbs}]}\`.`,
  }
}
