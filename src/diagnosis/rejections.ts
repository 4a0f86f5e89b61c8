// From the API server's refusal of a write to causes, each on its line.
import type { CauseCode } from '../model/causes.js'
import { naming } from '../model/fault.js'
import { formatPath } from '../model/field.js'
import { CLAIM, STATEFUL_SET } from '../model/group-kinds.js'
import type { Manifest } from '../model/manifest.js'
import { displayName, groupKindOf, type KubeObject } from '../model/object.js'
import type { Cause } from '../model/report.js'
import type { Status } from '../model/status.js'
import { type FieldError, fieldErrorsOf, UNKNOWN_FIELD, withImmutableField } from './complaints.js'

type Refusal = [pattern: RegExp, code: CauseCode, title: string, remedy: string]

const OTHER_REFUSAL: Refusal = [/./, 'rejected', 'The server refuses it.', "Correct what the server's message names."]

/** Those that name no field. */
const REFUSALS: Refusal[] = [
  [
    /(exceeded|failed) quota/,
    'quota-exceeded',
    "The namespace's ResourceQuota has no room for it.",
    'Ask for less, or raise the quota.',
  ],
  [
    /violates PodSecurity/,
    'pod-security',
    "The namespace's Pod Security level refuses it.",
    'Set the `securityContext` fields that the message lists.',
  ],
  [
    /admission webhook .* denied|ValidatingAdmissionPolicy/,
    'admission-denied',
    'An admission policy denies it.',
    'Change it as the policy asks.',
  ],
  [/failed calling webhook/, 'rejected', 'The server refuses it.', "Check the webhook's own pods."],
]

function immutableRemedy(object: KubeObject): string {
  const groupKind = groupKindOf(object)
  if (groupKind === CLAIM)
    return 'Put the old value back, or make a claim with a new name and copy the data. Deleting this one deletes its data.'
  const command = `kubectl ${object.metadata.namespace ? `-n ${object.metadata.namespace} ` : ''}delete ${displayName(object).toLowerCase()}`
  if (groupKind === STATEFUL_SET)
    return `Put the old value back, or delete it and keep its pods with \`${command} --cascade=orphan\`, then deploy again.`
  return `Put the old value back, or give it a new name. To recreate it, with downtime, run \`${command}\` and deploy again.`
}

function explain(
  object: KubeObject,
  { path, message }: FieldError,
): { code: CauseCode; title: string; remedy: string } {
  const field = `\`${formatPath(path)}\``
  if (message === UNKNOWN_FIELD)
    return {
      code: 'rejected',
      title: `Unknown field ${field}.`,
      remedy: 'Correct its spelling or its indentation, or remove it.',
    }
  if (
    /immutable|may not change|updates to \w+ spec for fields other than|may not be changed|cannot change/.test(message)
  ) {
    return {
      code: 'immutable-field',
      title: `${field} is immutable: it cannot be changed once the object exists.`,
      remedy: immutableRemedy(object),
    }
  }
  const remedy =
    message === 'expected string'
      ? 'Put the value in quotes: YAML reads `8080`, `true` and `no` as other types.'
      : 'Correct the value as the message says.'
  return { code: 'rejected', title: `The server refuses ${field}.`, remedy }
}

/** A value that the server has copied to a second field is reported once. */
export function rejectionCauses({ object, locate }: Manifest, refusals: Status[], live?: KubeObject): Cause[] {
  const causes = new Map<string, Cause>()
  const complaints = refusals.flatMap((refusal) => fieldErrorsOf(object, refusal))
  for (const complaint of complaints.map((each) => withImmutableField(each, object, live))) {
    const location = locate(complaint.path)
    const key = `${location?.line} ${complaint.message === UNKNOWN_FIELD ? formatPath(complaint.path) : complaint.message}`
    const detail = complaint.message === UNKNOWN_FIELD ? undefined : complaint.message
    if (!causes.has(key)) causes.set(key, { ...explain(object, complaint), ...naming(object), location, detail })
  }
  if (causes.size > 0) return [...causes.values()].sort((a, b) => (a.location?.line ?? 0) - (b.location?.line ?? 0))

  const detail = refusals[0]?.message ?? ''
  const [, code, title, remedy] = REFUSALS.find(([pattern]) => pattern.test(detail)) ?? OTHER_REFUSAL
  return [{ ...naming(object), code, title, remedy, detail, location: locate([]) }]
}
