// Pods that get no node, or that their node evicts or refuses.
import type { FieldPath } from '../model/field.js'
import type { Problem, View } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { conditionOf } from '../model/object.js'
import { hasEnded } from '../model/pods.js'
import { latest } from './events.js'
import { resourceField } from './resources.js'

/** The scheduler names every filter that rejected a node. Its later filters come first here: those nodes nearly fit. */
const OBSTACLES: [RegExp, FieldPath, string][] = [
  [
    /pod (anti-)?affinity|pods anti-affinity/,
    ['affinity'],
    'Relax the affinity rule, or add nodes: a rolling update needs room for its surge too.',
  ],
  [/topology spread/, ['topologySpreadConstraints'], 'Relax the spread constraint, or add nodes.'],
  [/volume/i, ['volumes'], 'Check that its claims can be bound where a node has room.'],
  [/free ports/, ['containers', 0, 'ports'], 'Drop the `hostPort`, or let old pods go first with `maxSurge: 0`.'],
  [/Too many pods/, [], 'Add nodes: those that fit run as many pods as they may.'],
  [/node affinity\/selector/, ['nodeSelector'], 'Select labels that a node has, or add such a node.'],
  [/taint/, ['tolerations'], 'Tolerate the taint, or add nodes without it.'],
]

function obstacle({ spec }: Pod, message: string): { podField: FieldPath; remedy: string } {
  const resource = /Insufficient ([\w./-]*\w)/.exec(message)?.[1]
  if (resource)
    return {
      podField: resourceField(spec, 'requests', resource),
      remedy: `Request less \`${resource}\`, or add nodes.`,
    }
  const [, field = [], remedy = "Add nodes, or relax what the scheduler's message names."] =
    OBSTACLES.find(([pattern]) => pattern.test(message)) ?? []
  return { podField: field[0] === 'nodeSelector' && !spec?.nodeSelector ? ['affinity'] : field, remedy }
}

export function schedulingProblem(pod: Pod, view: View): Problem | undefined {
  const { status, reason, message = '' } = conditionOf(pod, 'PodScheduled') ?? {}
  if (status !== 'False') return undefined
  const base = { code: 'unschedulable', reason } as const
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
  const title = `The pods are unschedulable, as no node fits${outlook}.`
  return { ...base, title, detail, stuck: !adding, ...obstacle(pod, message) }
}

/** A pod that its node ended or refused: no fault of its containers, and its controller replaces it. */
export function evictionProblem(pod: Pod): Problem | undefined {
  const { reason, message } = (pod.status?.reason ? pod.status : conditionOf(pod, 'DisruptionTarget')) ?? {}
  if (!hasEnded(pod) || !reason || reason === 'DeadlineExceeded') return undefined
  const remedy = 'It is replaced. If that keeps happening, request the memory and disk that it uses.'
  return {
    code: 'evicted',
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
