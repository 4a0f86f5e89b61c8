// Reads what the cluster knows of a custom kind: once for each kind and namespace, and only when a rule asks.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { isBlank } from '../../health/custom/freshness.js'
import { itemsOf, valueAt } from '../../model/field.js'
import { CRD } from '../../model/group-kinds.js'
import type { KindFacts } from '../../model/health.js'
import { groupOf, idOf, type KubeObject, type Ref } from '../../model/object.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import type { Awaited } from './subject.js'

/** An object this young may still be waiting for its first status, so it says nothing about its kind. */
const YOUNG_MS = 60_000

/** The facts are optional, so a refusal is no error. */
async function ifAllowed<T>(request: Promise<T>): Promise<T | undefined> {
  const reply = await orRefusal(request)
  return reply instanceof ApiError ? undefined : reply
}

function definitionOf({ type }: Awaited): Ref {
  return { groupKind: CRD, name: `${type.plural}.${groupOf(type)}` }
}

async function read(session: Session, awaited: Awaited): Promise<KindFacts> {
  const { cluster, signal } = session
  const { type, object } = awaited
  const [crd, sample] = await Promise.all([
    ifAllowed(cluster.get(await builtInType(session, CRD), definitionOf(awaited), signal)),
    ifAllowed(cluster.sample(type, object.metadata.namespace, signal)),
  ])
  const version = valueAt(crd, ['spec', 'versions', { name: type.apiVersion.split('/').at(-1) }])
  const declared = itemsOf(valueAt(version, ['additionalPrinterColumns']) as { name: string; jsonPath: string }[])
  const hasSettledStatus = ({ metadata, status }: KubeObject): boolean =>
    !isBlank(status) || cluster.now() - Date.parse(metadata.creationTimestamp ?? '') > YOUNG_MS
  return {
    // A table is open to whoever may list the kind. It gives a column's path unless the column has a description.
    columns: crd
      ? declared.map(({ name, jsonPath }) => ({ name, path: jsonPath }))
      : (sample?.columns ?? []).map(({ name, description }) => ({
          name,
          path: /JSONPath format\): (.*)/.exec(description)?.[1],
        })),
    statusSchema: valueAt(version, ['schema', 'openAPIV3Schema', 'properties', 'status']),
    others: (sample?.objects ?? []).filter(hasSettledStatus),
  }
}

export class KindFactsReader {
  private readonly reads = new Map<string, Promise<KindFacts>>()

  constructor(
    private readonly session: Session,
    private readonly isAwaited: (id: string) => boolean,
  ) {}

  async factsFor(awaited: Awaited): Promise<KindFacts> {
    const { apiVersion, kind, metadata } = awaited.object
    const key = JSON.stringify([apiVersion, kind, metadata.namespace])
    const reading = this.reads.get(key) ?? read(this.session, awaited)
    this.reads.set(key, reading)
    const facts = await reading
    const others = facts.others.filter((other) => other.metadata.uid !== metadata.uid)
    return { ...facts, others, isInRelease: this.isAwaited(idOf(definitionOf(awaited))) }
  }
}
