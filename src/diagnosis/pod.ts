// The families of causes, in the order in which a pod meets them.
import { healingOf } from '../model/causes.js'
import type { Problem, View } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import type { KubeObject } from '../model/object.js'
import { exitProblem } from './exits.js'
import { imageProblem } from './images.js'
import { mountProblem } from './mounts.js'
import { evictionProblem, sandboxProblem, schedulingProblem } from './placement.js'
import { gateProblem, readinessProblem } from './probes.js'
import { type ContainerScene, isMeantToEnd, scenesOf } from './scene.js'
import { startProblem } from './starts.js'
import { claimProblems } from './storage.js'

const CONTAINER_FAMILIES = [imageProblem, startProblem, exitProblem, readinessProblem]

function containerProblem(scene: ContainerScene): Problem[] {
  if (scene.status.ready && !isMeantToEnd(scene)) return []
  const container = scene.container.name
  for (const family of CONTAINER_FAMILIES) {
    const problem = family(scene)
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
  const containers = scenesOf(pod, view).flatMap(containerProblem)
  // Beside a container that crashes, another's failing probe is an echo.
  const grave = containers.filter((problem) => healingOf(problem) !== 'usually')
  if (containers.length > 0) return grave.length > 0 ? grave : containers
  return [gateProblem(pod) ?? sandboxProblem(pod, view)]
}

export function podProblems(workload: KubeObject, pod: Pod, view: View): Problem[] {
  return find(workload, pod, view).flatMap((problem) => (problem ? [{ ...problem, pod }] : []))
}

/** For a pod that is ready, but not for long enough: it may be in the good moment of a crash loop. */
export function recentExits(pod: Pod, view: View): Problem[] {
  return scenesOf(pod, view).flatMap((scene) => {
    const problem = exitProblem(scene)
    return problem ? [{ ...problem, pod, container: scene.container.name }] : []
  })
}
