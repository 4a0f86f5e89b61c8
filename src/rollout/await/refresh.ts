// Asks a controller to look at its object again, where the status does not say which spec it is about.
import { isStatus } from '../../cluster/api.js'
import type { KubeObject } from '../../model/object.js'
import { knownKind } from '../../projects/projects.js'
import type { Session } from '../session.js'
import type { Awaited } from './subject.js'

export function needsRefresh({ options }: Session, { object, rule }: Awaited): boolean {
  return knownKind(object).refreshPatch !== undefined && rule.needs !== undefined && options.command !== 'status'
}

/** Returns the object to pin. */
export async function requestRefresh(
  { cluster, signal, journal }: Session,
  { object, type }: Awaited,
): Promise<KubeObject> {
  const body = knownKind(object).refreshPatch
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
