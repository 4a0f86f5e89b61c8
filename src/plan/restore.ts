// What a rollback applies.
import { isDeepStrictEqual } from 'node:util'
import { LAST_APPLIED } from '../model/annotations.js'
import type { KubeObject } from '../model/object.js'
import { differences } from './diff.js'
import { extract, type Fields, fieldsOf, ourEntry, union } from './fields.js'
import { kubectlFields } from './takeover.js'

function manifestOf(object: KubeObject, fields: Fields): KubeObject {
  const { apiVersion, kind, metadata } = object
  const part = structuredClone(Object.keys(fields).length > 0 ? extract(object, fields) : {}) as Partial<KubeObject>
  delete part.metadata?.annotations?.[LAST_APPLIED]
  return {
    ...part,
    apiVersion,
    kind,
    metadata: { ...part.metadata, name: metadata.name, namespace: metadata.namespace },
  }
}

/** The earlier values of every field that was ours then or is ours now. Applying it removes those that we added. */
export function earlierManifest(before: KubeObject, written: KubeObject): KubeObject {
  return manifestOf(before, union(fieldsOf(ourEntry(before)), kubectlFields(before), fieldsOf(ourEntry(written))))
}

/** Whether someone has changed what we wrote. Scaling, and what controllers add beside it, are no such change. */
export function changedSince(written: KubeObject, current: KubeObject): boolean {
  if (written.metadata.uid !== current.metadata.uid) return true
  const ours = (object: KubeObject): KubeObject => {
    const manifest = manifestOf(object, fieldsOf(ourEntry(object)))
    return { ...manifest, spec: { ...(manifest.spec as object), replicas: 0 } }
  }
  const inContent = differences(written, current).some(
    ({ path }) => path[0] === 'data' || path[0] === 'binaryData' || path[1] === 'template',
  )
  return inContent || !isDeepStrictEqual(ours(written), ours(current))
}
