// A pull request gets no production secret, so `plan` uses a stand-in such as `unknown1`. That must never fail the plan.
import { isSchemaError } from '../../diagnosis/complaints.js'
import { missingRight } from '../../diagnosis/rights.js'
import { STAND_IN } from '../../manifests/references.js'
import { Fault } from '../../model/fault.js'
import { type FieldPath, formatPath, valueAt, withValueAt } from '../../model/field.js'
import type { ImageOverride } from '../../model/image.js'
import type { Location, Manifest } from '../../model/manifest.js'
import { displayName, groupKindOf, type Ref, refOf, type ResourceType } from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import type { Status } from '../../model/status.js'
import { namedPath, withEnvFields } from '../../plan/env-fields.js'
import { usesImage } from '../../plan/images.js'
import { type Item, objectsOf, type Previewed } from '../../plan/item.js'
import type { Prediction } from '../../predictions/prediction.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'

export interface EmptyValue {
  /** The subject of the sentence. */
  what: string
  isFromEnv: boolean
  /** More of the remedy. */
  otherwise?: string
  location?: Location
}

/** Throws, but in a plan it warns. */
export function reportEmpty({ options, journal }: Session, values: EmptyValue[]): void {
  const causes = values.map(({ what, isFromEnv, otherwise = '', location }) => {
    const title = `${what} is ${isFromEnv ? "unset or empty in the step's `env`" : 'empty'}`
    if (options.command === 'plan') journal.warn(`${title}, so this plan shows it as unknown.`, undefined, location)
    const remedy = `Check the secret or workflow variable that it comes from, and that this job may read it.${otherwise}`
    return { code: 'invalid-input', title: `${title}.`, remedy, location } as const
  })
  if (causes.length > 0 && options.command !== 'plan') throw new Fault(causes)
}

/** The list item may have moved in the live object. */
function livePath({ object }: Manifest, path: FieldPath): FieldPath {
  const named = namedPath(object, path)
  return [...named, ...path.slice(named.length)]
}

/**
 * For a manifest that is normalized and in its namespace. It marks the fields from `env`. An unknown field takes its
 * live value, if it has one: that is valid, and makes no workload look as if it would restart.
 */
export async function withFilledFields(session: Session, manifest: Manifest, type: ResourceType): Promise<Manifest> {
  if (!manifest.filled) return manifest
  const isSecret = groupKindOf(manifest.object) === 'Secret'
  const fields = manifest.filled.map((field) =>
    isSecret && field.path[0] === 'stringData' ? { ...field, path: field.path.with(0, 'data') } : field,
  )
  const fromEnv = fields.filter(({ isFromEnv }) => isFromEnv)
  const shown = fromEnv.filter(({ path }) => !(isSecret && path[0] === 'data'))
  const known = { ...manifest, object: withEnvFields(manifest.object, shown) }
  const unknownFields = fields.flatMap(({ path, missing }) => (missing.length > 0 ? [livePath(manifest, path)] : []))
  if (unknownFields.length === 0) return known

  let { object } = known
  // The dry run meets any failure of this read again, and reports it.
  const live = await readLive(session, type, object.metadata).catch(() => undefined)
  for (const path of unknownFields) {
    const value = valueAt(live, path)
    // Our own annotations are checked without the server, so a stand-in there is left out.
    const isOurs = path[1] === 'annotations' && typeof path[2] === 'string' && path[2].startsWith('rollout-gate/')
    if (isOurs) object = withValueAt(object, path, undefined)
    else if (value !== undefined) object = withValueAt(object, path, value)
  }
  return { ...known, object, unknownFields }
}

/** An override that matches nothing may be meant for an image that is unknown. */
export function checkableImages(items: Item[], overrides: ImageOverride[]): ImageOverride[] {
  const isAnyUnknown = items.some(({ unknownFields }) => unknownFields?.some((path) => path.at(-1) === 'image'))
  return isAnyUnknown ? overrides.filter((override) => usesImage(objectsOf(items), override)) : overrides
}

/** Whether a recorded object may be one of the items whose name or namespace is unknown; then it warns. */
export function mayBeUnknownItem({ journal }: Session, items: Item[], recorded: Ref): boolean {
  const item = items.find(({ object, unknownFields = [] }) => {
    const isUnknown = (field: string): boolean => unknownFields.some((path) => formatPath(path) === `metadata.${field}`)
    if (!isUnknown('name') && !isUnknown('namespace')) return false
    const { groupKind, namespace, name } = refOf(object)
    const known = name.split(STAND_IN)
    const fitsName = isUnknown('name')
      ? recorded.name.startsWith(known[0] ?? '') && recorded.name.endsWith(known.at(-1) ?? '')
      : recorded.name === name
    return groupKind === recorded.groupKind && fitsName && (isUnknown('namespace') || namespace === recorded.namespace)
  })
  if (!item) return false
  const text = `It may be the live ${displayName(recorded)}, so that is not listed as to be deleted.`
  journal.warn(text, item.object, item.locate(['metadata', 'name']))
  return true
}

/** Whether a stand-in may be why the server refused the item; then it warns. A misspelt field is wrong in any case. */
export function excuseUnknown({ journal }: Session, { unknownFields, object, locate }: Item, refusal: Status): boolean {
  const [first] = unknownFields ?? []
  const { message = '' } = refusal
  if (!first || isSchemaError(refusal) || missingRight(message)) return false
  const text = 'Not validated: the server refused it, perhaps only for the stand-ins of its unknown values.'
  journal.warn(text, object, locate(first))
  return true
}

/** An unknown name or label can make any link look broken, so predictions become doubtful. A config value cannot. */
export function doubtedIfUnknown(predictions: Prediction[], items: Item[]): Prediction[] {
  const isSetting = (path: FieldPath): boolean =>
    path[0] === 'data' || (path.at(-3) === 'env' && path.at(-1) === 'value')
  if (items.every(({ unknownFields = [] }) => unknownFields.every(isSetting))) return predictions
  const doubt = 'A variable is unknown in this plan, and its real value may cure that.'
  return predictions.map((each) => ({ ...each, certainty: 'doubtful', doubt: each.doubt ?? doubt }))
}

/** The change of a planned item, in which each unknown field counts as changed. */
export function withUnknownShown({
  change,
  diff,
  live,
  unknownFields,
}: Previewed): Pick<ObjectReport, 'change' | 'diff'> {
  if (!unknownFields || !live) return { change, diff }
  const paths = [...new Set(unknownFields.map(formatPath))]
  return {
    change: change === 'replaced' ? change : 'changed',
    diff: [
      ...(diff ?? []).filter(({ path }) => !paths.includes(path)),
      ...paths.map((path) => ({ path, before: '(old value)', after: '(unknown)' })),
    ],
  }
}
