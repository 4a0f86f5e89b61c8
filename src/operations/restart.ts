// Restarting a workload's pods, with the annotation that `kubectl rollout restart` sets.
import { RESTARTED_AT } from '../model/annotations.js'
import { valueAt } from '../model/field.js'
import { fieldsOf } from '../model/managed-fields.js'
import { type KubeObject, withAnnotation } from '../model/object.js'
import { templateOf } from '../model/pods.js'
import { type Operation, refusal, type Write } from './operation.js'
import { setTemplate } from './template.js'

/** If our own manager held the mark, the next deploy would remove it, and so roll the pods again. */
const RESTART_MANAGER = 'rollout-gate-restart'
const MARK_FIELD = ['f:spec', 'f:template', 'f:metadata', 'f:annotations', `f:${RESTARTED_AT}`]

/** A merge patch that restarts the pods once, and that no later deploy undoes. */
export function restartWrite(workload: KubeObject, spec: object, markOf: (live: KubeObject) => unknown): Write {
  return {
    object: workload,
    patchFor: ({ metadata: { resourceVersion } }) => ({
      format: 'merge',
      body: { metadata: { resourceVersion }, spec },
      manager: RESTART_MANAGER,
    }),
    isDue: (live) => markOf(live) === markOf(workload),
    landed: (live) => markOf(live) !== markOf(workload),
  }
}

/** `now` is the server's clock. */
export function restart(workload: KubeObject, now: number): Operation {
  if (valueAt(workload.spec, ['updateStrategy', 'type']) === 'OnDelete') {
    const title = 'Its update strategy is `OnDelete`, so no pod would be restarted.'
    throw refusal(workload, title, 'Delete its pods one at a time, or give it the strategy `RollingUpdate`.')
  }
  const markOf = (live: KubeObject): string | undefined => templateOf(live)?.metadata?.annotations?.[RESTARTED_AT]
  // The server's clock counts whole seconds, and the same mark twice would restart nothing.
  const mark = new Date(Math.max(now, (Date.parse(markOf(workload) ?? '') || 0) + 1)).toISOString()
  const isInManifest = workload.metadata.managedFields?.some(
    (entry) => entry.operation === 'Apply' && valueAt(fieldsOf(entry), MARK_FIELD),
  )
  const writes = isInManifest
    ? setTemplate(workload, withAnnotation(templateOf(workload) ?? {}, RESTARTED_AT, mark))
    : [restartWrite(workload, { template: { metadata: { annotations: { [RESTARTED_AT]: mark } } } }, markOf)]
  return { summary: 'restarting', writes }
}
