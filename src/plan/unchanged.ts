// Tells from the live object alone that an apply would change nothing, which saves its dry run.
import { BOOKKEEPING, CHANGE_CAUSE } from '../model/annotations.js'
import { ourEntry } from '../model/managed-fields.js'
import { annotationOf, groupKindOf, isJob, type KubeObject, withAnnotation } from '../model/object.js'
import { rolledAt } from './change-cause.js'
import { differences } from './diff.js'
import { withTokens } from './restarts.js'
import { ownManifest } from './restore.js'
import { planTakeover } from './takeover.js'

/** The manifest with the marks that the amendments would put back. */
function withLiveMarks(object: KubeObject, live: KubeObject): KubeObject {
  const names = [BOOKKEEPING.restarts, BOOKKEEPING.createdBy, ...(rolledAt(live) ? [CHANGE_CAUSE] : [])]
  const marked = names.reduce(
    (each, name) => withAnnotation(each, name, annotationOf(each, name) ?? annotationOf(live, name)),
    object,
  )
  return withTokens({ object: marked, live })
}

/**
 * The server notes which fields we applied, and takes a field from us when someone else edits it. So if the manifest is
 * exactly our fields with their live values, nothing has changed on either side. Any other spelling gets a dry run.
 */
export function isPlainlyUnchanged(object: KubeObject, live: KubeObject): boolean {
  // A Job or Pod that has failed is replaced although it is unchanged.
  if (isJob(object) || groupKindOf(object) === 'Pod' || ourEntry(live)?.apiVersion !== object.apiVersion) return false
  return !planTakeover(live, { object }) && differences(ownManifest(live), withLiveMarks(object, live)).length === 0
}
