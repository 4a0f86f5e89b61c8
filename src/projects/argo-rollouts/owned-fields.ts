// What Argo Rollouts writes to the objects of a release.
import { isRecord, itemsOf, valueAt } from '../../model/field.js'
import { meansTheSame } from '../../model/normal-form.js'
import { annotationOf, idOf, type KubeObject } from '../../model/object.js'
import {
  type Controller,
  holdersOf,
  isWrittenBy,
  type OwnedField,
  type SharedField,
  textsIn,
  withLiveKeys,
} from '../owned-field.js'
import { routeWeights } from '../route-weights.js'
import { ARGO_HASH, ARGO_ROLLOUT, type ArgoRollout, templateSourceOf } from './rollout.js'

const MANAGED_BY = 'argo-rollouts.argoproj.io/managed-by-rollouts'

export const argoController: Controller = {
  kind: ARGO_ROLLOUT,
  managers: /^(rollouts-controller|argo-rollouts|gatewayapi.*)$/i,
  routedBy(rollout) {
    const { canary, blueGreen } = (rollout as ArgoRollout).spec?.strategy ?? {}
    const services = [canary?.stableService, canary?.canaryService, blueGreen?.activeService, blueGreen?.previewService]
    return textsIn([services, canary?.pingPong, canary?.trafficRouting])
  },
}

/** Whether the manifest's labels select other pods than the live ones, in which Argo's hash would match none. */
function selectsOtherPods({ stated, current }: SharedField): boolean {
  const labels = Object.entries(isRecord(stated) ? stated : {}).filter(([key]) => key !== ARGO_HASH)
  const shared = labels.filter(([key]) => valueAt(current, [key]) !== undefined)
  return labels.length > 0 && (shared.length === 0 || shared.some(([key, value]) => valueAt(current, [key]) !== value))
}

/** Without its hash on the active Service, Argo takes the next revision for a first one, and skips approval and analysis. */
function withHash(field: SharedField): unknown {
  const isNamed = (holdersOf(argoController, field)?.length ?? 0) > 0
  // Argo takes its annotation and its hash away once no Rollout names the object.
  const isMarked = annotationOf(field.live, MANAGED_BY) !== undefined || isWrittenBy(argoController, field)
  const isHeld = isNamed || (isMarked && field.stated !== undefined && !selectsOtherPods(field))
  return isHeld && (field.stated ?? valueAt(field.current, [ARGO_HASH]))
    ? withLiveKeys(field, [ARGO_HASH])
    : field.stated
}

/** With `workloadRef.scaleDown`, Argo scales down the Deployment that the Rollout replaces. */
function scaledDown(field: SharedField): unknown {
  const replaces = (rollout: KubeObject): boolean => {
    const source = templateSourceOf(rollout)
    const isKept = valueAt(rollout.spec, ['workloadRef', 'scaleDown']) === 'never'
    return source !== undefined && idOf(source) === idOf(field.live) && !isKept
  }
  const isHeld = isWrittenBy(argoController, field) && holdersOf(argoController, field, replaces)
  return isHeld && field.stated ? field.current : field.stated
}

/** Argo writes a Rollout back in its normal form with each revision. */
function inNormalForm({ path, stated, current, templateMarks }: SharedField): unknown {
  const key = path.at(-1) as string
  return meansTheSame({ [key]: stated }, { [key]: current }, templateMarks) ? current : stated
}

function isManagedRoute(rule: unknown, rollouts: KubeObject[]): boolean {
  return (rollouts as ArgoRollout[])
    .flatMap(({ spec }) => itemsOf(spec?.strategy?.canary?.trafficRouting?.managedRoutes))
    .some(({ name }) => name === valueAt(rule, ['name']))
}

export const ARGO_FIELDS: OwnedField[] = [
  { kinds: /^Service$/, at: ['spec.selector'], value: withHash },
  { kinds: /^DestinationRule\./, at: ['spec.subsets.*.labels'], value: withHash },
  { kinds: /^Deployment\.apps$/, at: ['spec.replicas'], value: scaledDown },
  { kinds: /^Rollout\.argoproj\.io$/, at: ['spec.template.*.*', 'spec.strategy.*.*'], value: inNormalForm },
  ...routeWeights(argoController, isManagedRoute),
]
