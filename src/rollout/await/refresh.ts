// An Argo CD Application does not say which spec its status is about. Its controller removes this annotation once it has
// looked again.
import { isStatus } from '../../cluster/api.js'
import { REFRESH } from '../../model/controllers/application.js'
import { APPLICATION } from '../../model/group-kinds.js'
import { groupKindOf, type KubeObject } from '../../model/object.js'
import type { Session } from '../session.js'
import type { Target } from './subject.js'

export function needsRefresh({ options }: Session, { object, rule }: Target): boolean {
  return groupKindOf(object) === APPLICATION && rule.needs !== undefined && options.command !== 'status'
}

/** Returns the Application to pin. */
export async function requestRefresh(
  { cluster, signal, journal }: Session,
  { object, type }: Target,
): Promise<KubeObject> {
  const body = { metadata: { annotations: { [REFRESH]: 'normal' } } }
  try {
    return (await cluster.patch(type, object.metadata, { format: 'merge', body }, { signal })).object
  } catch (error) {
    if (!isStatus(error, 403)) throw error
    journal.warn(
      'Asking for a refresh needs the right to patch it, so its status may be about an earlier commit.',
      object,
    )
    return object
  }
}
