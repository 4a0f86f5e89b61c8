import type { Health, HealthRule } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { displayName } from '../model/object.js'
import { isReady } from '../model/pods.js'

function judge(object: Pod): Health {
  const groups = [{ name: displayName(object), isNew: true, pods: [object] }]
  if (object.status?.phase === 'Succeeded') return { state: 'ready', message: 'completed', ended: true, groups }
  if (object.status?.phase === 'Failed') return { state: 'failed', message: 'failed', ended: true, groups }
  // A pod that is never restarted and has no readiness probe is a task, so it must complete.
  const isTask =
    (object.spec?.restartPolicy ?? 'Always') !== 'Always' && !object.spec?.containers.some((c) => c.readinessProbe)
  if (isTask) return { state: 'progressing', message: 'waiting for it to complete', groups }
  return isReady(object)
    ? { state: 'ready', message: 'ready', groups }
    : { state: 'progressing', message: 'not ready', groups }
}

export const pod: HealthRule<Pod> = { judge }
