// A missing Secret, ConfigMap or key, named by a variable or by a volume.
import type { Problem } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { beside } from '../model/object.js'
import { type ConfigUse, configUsesOf } from '../model/references.js'
import { doesNotExist, lacksKey } from './missing.js'

export function missingObject(pod: Pod, use: ConfigUse): Problem {
  return { ...doesNotExist(beside(pod, use.kind, use.name)), key: `${use.kind}/${use.name}`, podField: use.path }
}

function missingKey(pod: Pod, use: ConfigUse, key: string): Problem {
  return {
    ...lacksKey(beside(pod, use.kind, use.name), key),
    key: `${use.kind}/${use.name}/${key}`,
    podField: use.keys.find((entry) => entry.key === key)?.path,
  }
}

/** `message` is the kubelet's, about that container or volume. */
export function referenceProblem(
  pod: Pod,
  message: string,
  where: { container?: string; volume?: string },
): Problem | undefined {
  const uses = configUsesOf(pod.spec).filter((use) => use.container === where.container && use.volume === where.volume)
  const [, kind, name] = /(secret|configmap)s? "([^"]+)" not found/.exec(message) ?? []
  const absent = uses.find((use) => use.kind.toLowerCase() === kind && use.name === name && !use.optional)
  if (absent) return missingObject(pod, absent)

  const [, envKey, holder] = /couldn't find key (\S+) in \w+ \S+\/(\S+)/.exec(message) ?? []
  const key = envKey ?? /references non-existent (?:config|secret) key: ([\w.-]+)/.exec(message)?.[1]
  const lacking = uses.find((use) => (holder ?? use.name) === use.name && use.keys.some((entry) => entry.key === key))
  return lacking && key ? missingKey(pod, lacking, key) : undefined
}
