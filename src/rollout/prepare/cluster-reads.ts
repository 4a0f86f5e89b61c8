// The reads that predictions rest on. Each is sent once, and one that fails or is slow gives undefined.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { keysOf } from '../../diagnosis/missing.js'
import { missingRight } from '../../diagnosis/rights.js'
import { type GroupKind, isConfig, type KubeObject, type ResourceType } from '../../model/object.js'
import type { ClusterReads } from '../../predictions/forecast.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'

/** A server that fails or hangs would otherwise hold the run up for half a minute. */
const READ_MS = 15_000

/** No value of another's Secret is kept, so none can reach a report. */
function withoutValues(object: KubeObject): KubeObject {
  if (!isConfig(object)) return object
  return Object.assign(object, { data: Object.fromEntries(keysOf(object).map((key) => [key, ''])) })
}

export function openReads({ cluster, signal: ofRun }: Session): ClusterReads {
  const sent = new Map<string, Promise<unknown>>()
  function once<T>(
    groupKind: GroupKind,
    what: unknown[],
    read: (type: ResourceType, signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    const send = async (signal: AbortSignal): Promise<T | undefined> => {
      const type = await cluster.discovery.preferred(groupKind, signal)
      return type && read(type, signal)
    }
    const key = JSON.stringify([groupKind, what])
    const reply = sent.get(key) ?? send(budget(READ_MS, ofRun)).catch(() => undefined)
    sent.set(key, reply)
    return reply as Promise<T | undefined>
  }

  return {
    get: (ref) =>
      once(ref.groupKind, ['get', ref.namespace, ref.name], async (type, signal) => {
        const object = await cluster.get(type, ref, signal)
        return object ? withoutValues(object) : null
      }),
    list: (groupKind, namespace, labelSelector) =>
      once(groupKind, ['list', namespace, labelSelector], (type, signal) =>
        cluster.list(type, { namespace, labelSelector }, signal),
      ),
    hasPods: (namespace, labelSelector) =>
      once('Pod', ['any', namespace, labelSelector], (type, signal) =>
        cluster.hasAny(type, { namespace, labelSelector }, signal),
      ),
    names: (groupKind, namespace) =>
      once(groupKind, ['names', namespace], (type, signal) => cluster.names(type, namespace, signal)),
    refusalOf: (pod) =>
      once('Pod', ['create', { ...pod.metadata, generateName: '' }, pod.spec], async (type, signal) => {
        const reply = await orRefusal(cluster.create(type, pod, { signal, dryRun: true, brief: true }))
        if (!(reply instanceof ApiError) || missingRight(reply.message)) return undefined
        // The pod's name is random, and would make each plan read differently.
        return reply.message.replace(/^pods "[^"]*" is forbidden: |^Pod "[^"]*" is invalid: /, '')
      }),
  }
}
