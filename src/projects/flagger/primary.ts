// Flagger serves requests from a copy of the target, the primary. Its hash of a template cannot be computed here, so
// what it has promoted is read from that copy.
import { isDeepStrictEqual } from 'node:util'
import { digest } from '../../model/digest.js'
import { valueAt } from '../../model/field.js'
import type { View } from '../../model/health.js'
import type { Config } from '../../model/kinds.js'
import { meansTheSame } from '../../model/normal-form.js'
import { beside, type KubeObject, type Ref, refOf } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { type Canary, SCALE_TO_ZERO } from './canary.js'

export const FLAGGER_MARKS = new RegExp(`^(${SCALE_TO_ZERO}|flagger-id)$`)

export function primaryOf(ref: Ref): Ref {
  return { ...ref, name: `${ref.name}-primary` }
}

/** Flagger releases a change to one of these as it does a new template. */
export function trackedBy(canary: Canary, kind: 'ConfigMap' | 'Secret'): Ref[] {
  const prefix = `${kind.toLowerCase()}/`
  return Object.keys(canary.status?.trackedConfigs ?? {})
    .filter((key) => key.startsWith(prefix))
    .map((key) => beside(canary, kind, key.slice(prefix.length)))
}

/** Whether a Secret of this run has other data than Flagger last saw. Its digest tells, so no right to list Secrets is needed. */
export function hasUnseenSecret(canary: Canary, view: View): boolean {
  return trackedBy(canary, 'Secret').some((ref) => {
    const secret: Config | undefined = view.get(ref)
    // As Go writes it: with sorted keys.
    const json = JSON.stringify(secret?.data ?? null, Object.keys(secret?.data ?? {}).sort())
    return secret && digest(json, 16) !== canary.status?.trackedConfigs?.[`secret/${ref.name}`]
  })
}

/** The copy has `-primary` after its label and after the names of its ConfigMaps and Secrets. */
function withoutSuffixes(workload: KubeObject): unknown {
  return JSON.parse(JSON.stringify(templateOf(workload) ?? {}).replace(/(-primary)+"/g, '"'))
}

/** Whether the primary has the target's template and config. Undefined where there is no primary to see. */
export function isPromoted(target: KubeObject, view: View, configs: Ref[] = []): boolean | undefined {
  const primary = view.get(primaryOf(refOf(target)))
  if (!primary || !templateOf(target)) return undefined
  // A restart of the primary alone changes nothing that Flagger would release.
  const own = templateOf(target)?.metadata?.annotations ?? {}
  const added = Object.keys(templateOf(primary)?.metadata?.annotations ?? {}).filter((name) => !(name in own))
  const restarts = added
    .filter((name) => /restart|reload/i.test(name))
    .map((name) => ({ test: (key: string) => key === name }))
  const isCopied = (ref: Ref): boolean => {
    const [config, copy] = [view.get(ref), view.get(primaryOf(ref))]
    return !config || !copy || isDeepStrictEqual(valueAt(config, ['data']), valueAt(copy, ['data']))
  }
  return (
    meansTheSame(withoutSuffixes(target), withoutSuffixes(primary), [FLAGGER_MARKS, ...restarts]) &&
    configs.every(isCopied)
  )
}
