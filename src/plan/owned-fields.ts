// Fields that a controller has taken over are not ours to set.
import type { KubeObject } from '../model/object.js'
import { PROJECTS } from '../projects/projects.js'

export function leaveOwnedFields(desired: KubeObject, live: KubeObject, _release: KubeObject[]): KubeObject {
  return PROJECTS.reduce((object, project) => project.leaveOwnedFields?.(object, live) ?? object, desired)
}
