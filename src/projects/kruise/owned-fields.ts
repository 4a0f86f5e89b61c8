// In the middle of a release, Kruise paces a workload through fields that its manifest may also set.
import { FIELD_MANAGER } from '../../model/annotations.js'
import { isRecord, valueAt } from '../../model/field.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import { annotationOf, groupKindOf, type KubeObject } from '../../model/object.js'
import { isMidRelease, KRUISE } from './rollout.js'

const SURGE = ['strategy.type', 'strategy.rollingUpdate.maxSurge', 'strategy.rollingUpdate.maxUnavailable']
const PACE = ['partition', 'paused'].flatMap((name) => [
  `updateStrategy.${name}`,
  `updateStrategy.rollingUpdate.${name}`,
])
const UPDATE_SURGE = ['updateStrategy.maxSurge', 'updateStrategy.maxUnavailable']

/** Under `spec`. */
function fieldsHeld(live: KubeObject): string[] {
  const isBlueGreen = annotationOf(live, KRUISE.originalStrategy) !== undefined
  const isPartitioned = annotationOf(live, KRUISE.strategy) !== undefined
  if (!isMidRelease(live) && !isBlueGreen && !isPartitioned) return []
  if (groupKindOf(live) !== DEPLOYMENT) return [...PACE, ...(isBlueGreen ? ['minReadySeconds', ...UPDATE_SURGE] : [])]
  if (isBlueGreen) return ['paused', ...SURGE, 'minReadySeconds', 'progressDeadlineSeconds']
  return ['paused', ...(isPartitioned ? SURGE : [])]
}

/** A copy with that field set, or removed along with the parents that this leaves empty. */
function withField(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value
  const { [key]: inner, ...others } = isRecord(holder) ? holder : {}
  const changed = withField(inner, rest, value)
  if (changed !== undefined) return { ...others, [key]: changed }
  return Object.keys(others).length > 0 ? others : undefined
}

function isOwnedByOthers(live: KubeObject, path: string[]): boolean {
  const keys = path.map((key) => `f:${key}`)
  return (live.metadata.managedFields ?? []).some(
    ({ manager, fieldsV1 }) => manager !== FIELD_MANAGER && valueAt(fieldsV1, keys) !== undefined,
  )
}

/**
 * The manifest to apply. A field that Kruise has taken over is left out. One that only its webhook set is still booked
 * to us, and leaving it out would delete it, so it keeps its live value.
 */
export function leaveKruiseFields(desired: KubeObject, live: KubeObject): KubeObject {
  return fieldsHeld(live)
    .map((field) => ['spec', ...field.split('.')])
    .filter((path) => valueAt(desired, path) !== undefined && valueAt(desired, path) !== valueAt(live, path))
    .reduce(
      (object, path) =>
        withField(object, path, isOwnedByOthers(live, path) ? undefined : valueAt(live, path)) as KubeObject,
      desired,
    )
}
