// A pod's problems, checked in the order in which a pod can meet them.
import { type CauseCode, healingOf } from '../model/causes.js'
import type { Problem, View } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import type { KubeObject } from '../model/object.js'
import { type ContainerContext, containerContextsOf, isMeantToEnd } from './container.js'
import { exitProblem, tinyMemoryLimit } from './exits.js'
import { imageProblem } from './images.js'
import { mountProblem } from './mounts.js'
import { evictionProblem, sandboxProblem, schedulingProblem } from './placement.js'
import { gateProblem, readinessProblem } from './probes.js'
import { startProblem } from './starts.js'
import { claimProblems } from './storage.js'

const CONTAINER_CHECKS = [imageProblem, startProblem, exitProblem, readinessProblem]
const MAY_LACK_MEMORY: CauseCode[] = ['mount-failed', 'start-failed', 'out-of-memory', 'crash']

function containerProblem(context: ContainerContext): Problem[] {
  if (context.status.ready && !isMeantToEnd(context)) return []
  const container = context.container.name
  for (const check of CONTAINER_CHECKS) {
    const problem = check(context)
    if (problem) return [{ key: `${problem.code}/${container}`, ...problem, container }]
  }
  return []
}

function find(workload: KubeObject, pod: Pod, view: View): (Problem | undefined)[] {
  if (!pod.spec?.nodeName) {
    const claims = claimProblems(workload, pod, view)
    return claims.length > 0 ? claims : [schedulingProblem(pod, view)]
  }
  const whole = evictionProblem(pod) ?? mountProblem(pod, view)
  if (whole) return [whole]
  const containers = containerContextsOf(pod, view).flatMap(containerProblem)
  // Beside a container that crashes, another's failing probe is only a symptom.
  const severe = containers.filter((problem) => healingOf(problem) !== 'usually')
  if (containers.length > 0) return severe.length > 0 ? severe : containers
  return [gateProblem(pod) ?? sandboxProblem(pod, view)]
}

export function podProblems(workload: KubeObject, pod: Pod, view: View): Problem[] {
  const problems = find(workload, pod, view).filter((problem) => problem !== undefined)
  const root = problems.some(({ code }) => MAY_LACK_MEMORY.includes(code)) && tinyMemoryLimit(pod)
  return (root ? [root] : problems).map((problem) => ({ ...problem, pod }))
}

/** For a pod that is ready, but not for long enough: it may be between two crashes. */
export function recentExits(pod: Pod, view: View): Problem[] {
  return containerContextsOf(pod, view).flatMap((context) => {
    const problem = exitProblem(context)
    return problem ? [{ ...problem, pod, container: context.container.name }] : []
  })
}
