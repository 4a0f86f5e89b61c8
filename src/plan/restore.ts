// What a rollback applies.
import { LAST_APPLIED } from '../model/annotations.js'
import { extract, type Fields, fieldsOf, ourEntry, union } from '../model/managed-fields.js'
import type { KubeObject } from '../model/object.js'
import { templateOf } from '../model/pods.js'
import { redeployedSince } from '../projects/projects.js'
import { differences, isData } from './diff.js'
import { isByHand, isKubectlApply, kubectlFields, lostBy, managersOf } from './managers.js'
import { withOwnedValues } from './owned-fields.js'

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

/** The fields that are ours, with their live values. */
export function ownManifest(live: KubeObject): KubeObject {
  return manifestOf(live, fieldsOf(ourEntry(live)))
}

/** The earlier values of every field that was ours, or that we took. Applying it removes those that we added. */
export function earlierManifest(before: KubeObject, written: KubeObject): KubeObject {
  const taken = managersOf(before)
    .filter((entry) => isByHand(entry) && !isKubectlApply(before, entry))
    .map((entry) => lostBy(entry, written))
  const ours = [before, written].map((object) => fieldsOf(ourEntry(object)))
  return manifestOf(before, union(...ours, kubectlFields(before), ...taken))
}

/** Whether someone has changed what we wrote. Scaling, and what controllers add beside it, are no such change. */
export function changedSince(written: KubeObject, current: KubeObject): boolean {
  if (written.metadata.uid !== current.metadata.uid) return true
  // A controller may have taken a field over by writing it back. `redeployedSince` judges the pod template.
  const fields = fieldsOf(ourEntry(written))
  const comparable = (manifest: KubeObject): KubeObject => ({
    ...manifest,
    spec: { ...(manifest.spec as object), replicas: 0, ...(templateOf(written) && { template: 0 }) },
  })
  const then = withOwnedValues(manifestOf(written, fields), current, []).object
  const now = manifestOf(current, union(fields, fieldsOf(ourEntry(current))))
  const inContent = differences(written, current).some(isData) || redeployedSince(written, current)
  return inContent || differences(comparable(then), comparable(now)).length > 0
}
