// Pods that get no node, or are turned away by theirs.
import type { FieldPath } from '../model/field.js'
import type { Problem, View } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { conditionOf } from '../model/object.js'
import { containersOf } from '../model/pods.js'
import { latest } from './scene.js'

function obstacle(pod: Pod, message: string): { podField: FieldPath; remedy: string } {
  const resource = /Insufficient ([\w./-]*\w)/.exec(message)?.[1]
  if (resource) {
    const asking = containersOf(pod.spec).findLast(({ container }) => container.resources?.requests?.[resource])
    return {
      podField: [...(asking?.path ?? []), 'resources', 'requests', resource],
      remedy: `Request less \`${resource}\`, or add nodes.`,
    }
  }
  if (/node affinity\/selector/.test(message)) {
    return {
      podField: [pod.spec?.nodeSelector ? 'nodeSelector' : 'affinity'],
      remedy: 'Select labels that a node has, or add such a node.',
    }
  }
  if (/pod (anti-)?affinity/.test(message))
    return {
      podField: ['affinity'],
      remedy: 'Relax the affinity rule, or add nodes: a rolling update needs room for its surge too.',
    }
  if (/topology spread/.test(message))
    return { podField: ['topologySpreadConstraints'], remedy: 'Relax the spread constraint, or add nodes.' }
  if (/volume|PersistentVolumeClaim/i.test(message))
    return { podField: ['volumes'], remedy: 'Check that its claims can be bound where a node has room.' }
  if (/free ports/.test(message))
    return {
      podField: ['containers', 0, 'ports'],
      remedy: 'Drop the `hostPort`, or let old pods go first with `maxSurge: 0`.',
    }
  if (/taint/.test(message))
    return { podField: ['tolerations'], remedy: 'Tolerate the taint, or add nodes without it.' }
  return { podField: [], remedy: "Add nodes, or relax what the scheduler's message names." }
}

export function schedulingProblem(pod: Pod, view: View): Problem | undefined {
  const { status, reason, message = '' } = conditionOf(pod, 'PodScheduled') ?? {}
  if (status !== 'False') return undefined
  const base = { code: 'unschedulable', healing: 'usually', reason } as const
  if (reason === 'SchedulingGated') {
    const remedy = 'Check the controller that should lift the gate.'
    return {
      ...base,
      title: 'A scheduling gate holds the pods back.',
      detail: message,
      remedy,
      podField: ['schedulingGates'],
    }
  }
  const scaling = latest(view.events(pod), /^(TriggeredScaleUp|NotTriggerScaleUp|FailedScaleUp|Nominated):/)
  const adding = scaling?.reason === 'TriggeredScaleUp' || scaling?.reason === 'Nominated'
  const outlook = adding ? ' yet: an autoscaler is adding one' : scaling ? ', and the autoscaler adds none' : ''
  const detail = [message.replace(/[\s,]*(no new claims to deallocate, )?preemption: .*/s, ''), scaling?.message]
    .filter(Boolean)
    .join(' ')
  return { ...base, title: `The pods are unschedulable, as no node fits${outlook}.`, detail, ...obstacle(pod, message) }
}

/** A pod that its node ended or refused: no fault of its containers, and its controller replaces it. */
export function evictionProblem(pod: Pod): Problem | undefined {
  const disruption = conditionOf(pod, 'DisruptionTarget')
  const { reason, message } = pod.status?.reason
    ? pod.status
    : disruption?.status === 'True'
      ? disruption
      : { reason: undefined, message: undefined }
  if (pod.status?.phase !== 'Failed' || !reason || reason === 'DeadlineExceeded') return undefined
  const remedy = 'It is replaced. If that keeps happening, request the memory and disk that it uses.'
  return {
    code: 'evicted',
    healing: 'usually',
    title: 'A pod was evicted or refused by its node.',
    detail: message,
    remedy,
    reason,
    podField: [],
  }
}

export function sandboxProblem(pod: Pod, view: View): Problem | undefined {
  const event = latest(view.events(pod), /^(FailedCreatePodSandBox|NetworkNotReady)/)
  if (!event || pod.status?.podIP) return undefined
  const remedy = 'The node keeps trying. Check its network plugin, and that the subnet has free addresses.'
  return {
    code: 'start-failed',
    healing: 'usually',
    title: "The pod's sandbox cannot be created.",
    detail: event.message,
    remedy,
    reason: event.reason,
    podField: [],
  }
}
