import { FIELD_MANAGER } from '../model/annotations.js'
import { toJson } from '../model/json.js'
import type { KubeObject, ResourceType } from '../model/object.js'
import { type Cluster, ignoreStatus, isStatus, type ObjectName, type WriteOptions, type Written } from './api.js'
import { collectionPath, objectPath, withQuery } from './paths.js'
import type { Client } from './transport/client.js'

interface Write {
  type: ResourceType
  target: ObjectName
  method: 'POST' | 'PATCH'
  path: string
  contentType: string
  body: unknown
  force?: boolean
  manager?: string
}

export function writesOf(client: Client, get: Cluster['get']): Pick<Cluster, 'apply' | 'create' | 'patch' | 'remove'> {
  async function write(request: Write, { signal, dryRun, brief, landed }: WriteOptions): Promise<Written> {
    const { type, target, method, path, contentType, body, force, manager = FIELD_MANAGER } = request
    const { value, warnings } = await client.call<KubeObject>({
      method,
      path: withQuery(path, { fieldManager: manager, fieldValidation: 'Strict', force, dryRun: dryRun && 'All' }),
      body: { type: contentType, text: toJson(body) },
      signal,
      brief,
      async recover() {
        if (dryRun || !landed) return undefined
        // Without the right to read the object, the write can only be sent again.
        const live = await get(type, target, signal).catch(ignoreStatus(403))
        return live && landed(live) ? live : undefined
      },
    })
    return { object: value, warnings }
  }

  return {
    async apply(type, body, options) {
      const path = objectPath(type, body.metadata)
      const contentType = 'application/apply-patch+yaml'
      return write({ type, target: body.metadata, method: 'PATCH', path, contentType, body, force: true }, options)
    },
    async create(type, body, options) {
      const path = collectionPath(type, body.metadata.namespace)
      return write(
        { type, target: body.metadata, method: 'POST', path, contentType: 'application/json', body },
        options,
      )
    },
    async patch(type, target, { format, body, subresource, manager }, options) {
      const path = objectPath(type, target) + (subresource ? `/${subresource}` : '')
      const contentType = `application/${format}-patch+json`
      return write({ type, target, method: 'PATCH', path, contentType, body, manager }, options)
    },
    async remove(type, target, { orphan, dryRun, signal }) {
      const text = toJson({
        apiVersion: 'v1',
        kind: 'DeleteOptions',
        propagationPolicy: orphan ? 'Orphan' : 'Background',
        preconditions: { uid: target.uid ?? '' },
        dryRun: dryRun ? ['All'] : undefined,
      })
      const body = { type: 'application/json', text }
      try {
        await client.call({ method: 'DELETE', path: objectPath(type, target), body, signal })
      } catch (error) {
        // A failed precondition means that the name now belongs to another object.
        const isReplaced = isStatus(error, 409) && /UID in (?:the )?precondition/.test(error.message)
        if (!isReplaced && !isStatus(error, 404)) throw error
      }
    },
  }
}
