// From "forbidden" to the rule that is missing.
import type { Cause } from '../model/report.js'

const DENIAL = /(?:User|user) "(.*?)" cannot (\w+) resource "(.*?)" in API group "(.*?)"(?: in the namespace "(.*?)")?/

/** Kubernetes 1.29 gives no reason when an apply may patch, but not create. */
const BARE_DENIAL = /^([^\s.]+)\.?(\S*) ".*" is forbidden: ?$/

function denialIn(message: string): Partial<Record<'user' | 'verb' | 'resource' | 'group' | 'namespace', string>> {
  const [, user, verb, resource, group, namespace] = DENIAL.exec(message) ?? []
  if (verb) return { user, verb, resource, group, namespace }
  const bare = BARE_DENIAL.exec(message)
  return bare ? { verb: 'create', resource: bare[1], group: bare[2] } : {}
}

/** Undefined if the message is not RBAC's: admission answers 403 too. */
export function missingRight(message: string): Cause | undefined {
  const { user, verb, resource, group, namespace } = denialIn(message)
  if (!verb) return undefined
  const where = namespace ? `a Role in namespace \`${namespace}\`` : user ? 'a ClusterRole' : 'its role'
  // An apply needs all three, and the server names only the first that is missing.
  // Since Kubernetes 1.35 a port forward needs `create` beside `get`.
  const verbs =
    resource === 'pods/portforward'
      ? 'get, create'
      : verb === 'patch' || verb === 'create'
        ? 'get, create, patch'
        : verb === 'list'
          ? 'get, list, watch'
          : verb
  return {
    code: 'forbidden',
    title: `${user ? `\`${user}\`` : 'The user'} may not ${verb} \`${resource}\`${namespace ? ` in namespace \`${namespace}\`` : ''}.`,
    detail: message,
    remedy: `Add this rule to ${where}: \`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: [${verbs}]}\`.`,
  }
}
