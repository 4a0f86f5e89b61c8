import { FIELD_MANAGER } from '../model/annotations.js'
import type { KubeObject, ResourceType } from '../model/object.js'
import { isStatus, type ObjectName, type Patch, type RemoveOptions, type WriteOptions, type Written } from './api.js'
import { collectionPath, objectPath, withQuery } from './paths.js'
import { get } from './reads.js'
import type { Client } from './transport/client.js'

interface Write {
  method: 'POST' | 'PATCH'
  path: string
  contentType: string
  body: unknown
  force?: boolean
}

/** The server reads an apply as YAML, which refuses these characters, or takes them for line breaks, unless escaped. */
const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g

function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE_IN_YAML,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

async function write(
  client: Client,
  type: ResourceType,
  target: ObjectName,
  request: Write,
  options: WriteOptions,
): Promise<Written> {
  const { method, path, contentType, body, force } = request
  const { signal, dryRun, landed } = options
  const { value, warnings } = await client.call<KubeObject>({
    method,
    path: withQuery(path, { fieldManager: FIELD_MANAGER, fieldValidation: 'Strict', force, dryRun: dryRun && 'All' }),
    body: { type: contentType, text: toJson(body) },
    signal,
    async recover() {
      if (dryRun || !landed) return undefined
      // Without the right to read it, there is no way but to send it again.
      const live = await get(client, type, target, signal).catch((error: unknown) => {
        if (!isStatus(error, 403)) throw error
      })
      return live && landed(live) ? live : undefined
    },
  })
  return { object: value, warnings }
}

export async function apply(
  client: Client,
  type: ResourceType,
  body: KubeObject,
  options: WriteOptions,
): Promise<Written> {
  const path = objectPath(type, body.metadata)
  const contentType = 'application/apply-patch+yaml'
  return write(client, type, body.metadata, { method: 'PATCH', path, contentType, body, force: true }, options)
}

export async function create(
  client: Client,
  type: ResourceType,
  body: KubeObject,
  options: WriteOptions,
): Promise<Written> {
  const path = collectionPath(type, body.metadata.namespace)
  return write(client, type, body.metadata, { method: 'POST', path, contentType: 'application/json', body }, options)
}

export async function patch(
  client: Client,
  type: ResourceType,
  target: ObjectName,
  change: Patch,
  options: WriteOptions,
): Promise<Written> {
  const { format, body, subresource } = change
  const path = objectPath(type, target) + (subresource ? `/${subresource}` : '')
  return write(
    client,
    type,
    target,
    { method: 'PATCH', path, contentType: `application/${format}-patch+json`, body },
    options,
  )
}

export async function remove(
  client: Client,
  type: ResourceType,
  target: ObjectName & { uid?: string },
  options: RemoveOptions,
): Promise<void> {
  const text = toJson({
    apiVersion: 'v1',
    kind: 'DeleteOptions',
    propagationPolicy: options.orphan ? 'Orphan' : 'Background',
    preconditions: { uid: target.uid ?? '' },
    dryRun: options.dryRun ? ['All'] : undefined,
  })
  const body = { type: 'application/json', text }
  try {
    await client.call({ method: 'DELETE', path: objectPath(type, target), body, signal: options.signal })
  } catch (error) {
    // A failed precondition means that the name now belongs to another object.
    const isGone = isStatus(error, 404) || (isStatus(error, 409) && /UID in (?:the )?precondition/.test(error.message))
    if (!isGone) throw error
  }
}
