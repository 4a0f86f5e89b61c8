// What Flagger writes to the objects of a release.
import { isRecord, itemsOf, valueAt } from '../../model/field.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import { groupKindOf, idOf, refOf } from '../../model/object.js'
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
import { CANARY, type Canary, FLAGGER_MANAGER, isTargetOf, SCALE_TO_ZERO } from './canary.js'
import { primaryOf } from './primary.js'

export const flaggerController: Controller = {
  kind: CANARY,
  managers: FLAGGER_MANAGER,
  reads: (live) => (groupKindOf(live) === DEPLOYMENT ? [primaryOf(refOf(live))] : []),
  routedBy: ({ spec }: Canary) => textsIn(spec?.service?.name || spec?.targetRef?.name),
}

/** Flagger points the Service that has the Canary's name at its primary, and gives it the Canary's port. */
function isApex(field: SharedField): boolean {
  const selected = textsIn(valueAt(field.live.spec, ['selector']))
  return selected.some((value) => value.endsWith('-primary')) && holdersOf(flaggerController, field) !== undefined
}

function withFlaggersPorts(field: SharedField): unknown {
  if (!isApex(field) || !Array.isArray(field.stated)) return field.stated
  return itemsOf(field.stated as Record<string, unknown>[]).map((port) => {
    const live = valueAt(field.current, [{ port: port.port }])
    return isRecord(live) ? { ...port, name: live.name, targetPort: live.targetPort } : port
  })
}

function isTarget(field: SharedField): boolean {
  return holdersOf(flaggerController, field, (canary) => isTargetOf(canary, field.live)) !== undefined
}

/** A number that is not the primary's is the user's change, which Flagger copies to the primary with its next promotion. */
function scaledByFlagger(field: SharedField): unknown {
  const { stated, current, live, release } = field
  const primary = release.find((each) => idOf(each) === idOf(primaryOf(refOf(live))))
  const isAutoscaled = release.some((each) => isTargetOf(each, live) && valueAt(each.spec, ['autoscalerRef']))
  const isNew = primary !== undefined && !isAutoscaled && valueAt(primary.spec, ['replicas']) !== stated
  return stated && !isNew && isWrittenBy(flaggerController, field) && isTarget(field) ? current : stated
}

export const FLAGGER_FIELDS: OwnedField[] = [
  { kinds: /^Service$/, at: ['spec.selector'], value: (field) => (isApex(field) ? field.current : field.stated) },
  { kinds: /^Service$/, at: ['spec.ports'], value: withFlaggersPorts },
  { kinds: /^Deployment\.apps$/, at: ['spec.replicas'], value: scaledByFlagger },
  {
    kinds: /^DaemonSet\.apps$/,
    at: ['spec.template.spec.nodeSelector'],
    value(field) {
      if (isTarget(field)) return withLiveKeys(field, [SCALE_TO_ZERO])
      // Flagger owns the whole map, so leaving it out would keep the DaemonSet stopped after its Canary has gone.
      return field.stated ?? (valueAt(field.current, [SCALE_TO_ZERO]) ? {} : undefined)
    },
  },
  ...routeWeights(flaggerController),
]
