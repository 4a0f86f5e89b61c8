// In the middle of a release, Kruise paces a workload and its requests through fields that a manifest may also set.
import { formatPath, valueAt } from '../../model/field.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import { annotationOf, groupKindOf, type KubeObject } from '../../model/object.js'
import { type Controller, holdersOf, type OwnedField, textsIn, withLiveKeys } from '../owned-field.js'
import { backendsIn, routeWeights } from '../route-weights.js'
import { isMidRelease, KRUISE, KRUISE_ROLLOUT } from './rollout.js'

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

/** A Service selects the stable pods by one of these while requests are split. */
const REVISION_LABELS = ['pod-template-hash', 'controller-revision-hash']

export const kruiseController: Controller = {
  kind: KRUISE_ROLLOUT,
  managers: /^kruise-rollouts?$/,
  routedBy: ({ spec }) =>
    textsIn(['canary', 'blueGreen'].map((style) => valueAt(spec, ['strategy', style, 'trafficRoutings']))),
}

/** For a step that matches requests, Kruise adds rules that lead to its own copy of the Service. */
function isAddedRule(rule: unknown, _rollouts: KubeObject[], stated: unknown): boolean {
  const backends = backendsIn(rule)
  return backends.length > 0 && backends.every((name) => name.endsWith('-canary') && !textsIn(stated).includes(name))
}

export const KRUISE_FIELDS: OwnedField[] = [
  {
    kinds: /^(Deployment|StatefulSet|DaemonSet|CloneSet)\./,
    at: ['paused', 'minReadySeconds', 'progressDeadlineSeconds', ...SURGE, ...PACE, ...UPDATE_SURGE].map(
      (field) => `spec.${field}`,
    ),
    value: ({ path, stated, current, live }) =>
      stated !== undefined && fieldsHeld(live).some((field) => `spec.${field}` === formatPath(path)) ? current : stated,
  },
  {
    kinds: /^Service$/,
    at: ['spec.selector'],
    value: (field) =>
      field.stated && holdersOf(kruiseController, field) ? withLiveKeys(field, REVISION_LABELS) : field.stated,
  },
  ...routeWeights(kruiseController, isAddedRule),
]
