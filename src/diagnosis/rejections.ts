// From the API server's refusal of a write to causes, each on its line.
import type { CauseCode } from '../model/causes.js'
import { naming } from '../model/fault.js'
import { type FieldPath, formatPath, isRecord, type Step, valueAt } from '../model/field.js'
import { CLAIM, STATEFUL_SET } from '../model/group-kinds.js'
import type { Manifest } from '../model/manifest.js'
import { groupKindOf, type KubeObject, labelOf } from '../model/object.js'
import type { Cause } from '../model/report.js'

export interface Refusal {
  code: number
  message?: string
  details?: { causes?: { message?: string; field?: string }[] }
}

interface Complaint {
  path: FieldPath
  message: string
}

const UNKNOWN = 'field not declared in schema'
const QUANTITY_MAPS: unknown[] = ['limits', 'requests', 'hard', 'capacity']
const QUANTITY = /^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/

function parseSelector(text: string): Step {
  if (/^\d+$/.test(text)) return Number(text)
  const pairs = [...text.matchAll(/(\w+)=("(?:[^"\\]|\\.)*"|\d+)/g)]
  if (pairs.length === 0) return text
  // The server fills in a port's protocol, which the manifest may lack.
  return Object.fromEntries(
    pairs
      .slice(0, 1)
      .map(([, key = '', value = '']) => [key, value.startsWith('"') ? value.slice(1, -1) : Number(value)]),
  )
}

/** Reads `spec.containers[0].image`, `.spec.containers[name="app"].image` and `.metadata.labels.a.b/c`. */
export function parsePath(text: string): FieldPath {
  const [, head = text, mapKey] =
    /^(.*?\.(?:labels|annotations|matchLabels|nodeSelector)|\.?data)\.(.+)$/.exec(text) ?? []
  const steps = [...head.matchAll(/\[((?:"(?:[^"\\]|\\.)*"|[^\]])*)\]|[^.[]+/g)].map(([name, inner]) =>
    inner === undefined ? name : parseSelector(inner),
  )
  return mapKey ? [...steps, mapKey] : steps
}

/** The server does not say which quantity it could not read. */
function badQuantities(value: unknown, path: FieldPath = []): Complaint[] {
  if (typeof value === 'string' && QUANTITY_MAPS.includes(path.at(-2)) && !QUANTITY.test(value)) {
    return [{ path, message: `"${value}" is not a quantity, such as 500m, 256Mi or 1G` }]
  }
  const entries = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : []
  return entries.flatMap(([key, item]) => badQuantities(item, [...path, key]))
}

function complaintsOf(object: KubeObject, { message = '', details }: Refusal): Complaint[] {
  const listed = (details?.causes ?? []).filter(({ field }) => field && field !== '<nil>')
  if (listed.length > 0)
    return listed.map(({ field = '', message: text = '' }) => ({ path: parsePath(field), message: text }))
  if (/quantities must match|unable to parse quantity/.test(message)) return badQuantities(object)
  if (!isSchemaError({ message })) return []
  return [...message.matchAll(/(?:^ +|\): )(\.\S.*?): (.*)$/gm)].map(([, field = '', text = '']) => ({
    path: parsePath(field),
    // What follows "got" is a Go dump of the value.
    message: text.replace(/, got .*/, '').replace(/ \(int or float\)/, ''),
  }))
}

/** An apply reports these as an internal error. */
export function isSchemaError({ message = '' }: Pick<Refusal, 'message'>): boolean {
  return /failed to create typed patch object|failed to convert/.test(message)
}

/** A copy without the fields that a schema error names; undefined if there is none to take out. */
export function withoutSchemaErrors(object: KubeObject, refusal: Refusal): KubeObject | undefined {
  const copy = JSON.parse(JSON.stringify(object)) as KubeObject
  const removed = (isSchemaError(refusal) ? complaintsOf(object, refusal) : []).filter(({ path }) => {
    const [parent, key] = [valueAt(copy, path.slice(0, -1)), path.at(-1)]
    return isRecord(parent) && typeof key === 'string' && key in parent && Reflect.deleteProperty(parent, key)
  })
  return removed.length > 0 ? copy : undefined
}

function immutableRemedy(object: KubeObject): string {
  const groupKind = groupKindOf(object)
  if (groupKind === CLAIM)
    return 'Put the old value back, or make a claim with a new name and copy the data. Deleting this one deletes its data.'
  const command = `kubectl ${object.metadata.namespace ? `-n ${object.metadata.namespace} ` : ''}delete ${labelOf(object).toLowerCase()}`
  if (groupKind === STATEFUL_SET)
    return `Put the old value back, or delete it and keep its pods with \`${command} --cascade=orphan\`, then deploy again.`
  return `Put the old value back, or give it a new name. To recreate it, with downtime, run \`${command}\` and deploy again.`
}

function explain(object: KubeObject, { path, message }: Complaint): { code: CauseCode; title: string; remedy: string } {
  const field = `\`${formatPath(path)}\``
  if (message === UNKNOWN)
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
export function rejectionCauses({ object, locate }: Manifest, refusals: Refusal[]): Cause[] {
  const causes = new Map<string, Cause>()
  for (const complaint of refusals.flatMap((refusal) => complaintsOf(object, refusal))) {
    const location = locate(complaint.path)
    const key = `${location?.line} ${complaint.message === UNKNOWN ? formatPath(complaint.path) : complaint.message}`
    const detail = complaint.message === UNKNOWN ? undefined : complaint.message
    if (!causes.has(key)) causes.set(key, { ...explain(object, complaint), ...naming(object), location, detail })
  }
  if (causes.size > 0) return [...causes.values()].sort((a, b) => (a.location?.line ?? 0) - (b.location?.line ?? 0))

  const detail = refusals[0]?.message ?? ''
  const whole = { ...naming(object), detail, location: locate([]) }
  if (/exceeded quota|failed quota/.test(detail)) {
    return [
      {
        ...whole,
        code: 'quota-exceeded',
        title: "The namespace's ResourceQuota has no room for it.",
        remedy: 'Ask for less, or raise the quota.',
      },
    ]
  }
  if (/violates PodSecurity/.test(detail)) {
    return [
      {
        ...whole,
        code: 'pod-security',
        title: "The namespace's Pod Security level refuses it.",
        remedy: 'Set the `securityContext` fields that the message lists.',
      },
    ]
  }
  if (/admission webhook .* denied|ValidatingAdmissionPolicy/.test(detail)) {
    return [
      {
        ...whole,
        code: 'admission-denied',
        title: 'An admission policy denies it.',
        remedy: 'Change it as the policy asks.',
      },
    ]
  }
  const remedy = /failed calling webhook/.test(detail)
    ? "Check the webhook's own pods."
    : "Correct what the server's message names."
  return [{ ...whole, code: 'rejected', title: 'The server refuses it.', remedy }]
}
