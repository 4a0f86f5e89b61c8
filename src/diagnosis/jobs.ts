// A Job's next try may be a new pod, and its pods may be deleted as it fails.
import { healingOf } from '../model/causes.js'
import type { Health, Problem, View } from '../model/health.js'
import type { Job, Pod } from '../model/kinds.js'
import { isDeleting, type KubeObject } from '../model/object.js'
import { hasEnded, podsIn } from '../model/pods.js'
import { podProblems } from './pod.js'
import { awaitedContainer } from './stalls.js'

const hasSucceeded = (pod: Pod): boolean => pod.status?.phase === 'Succeeded'
const createdAt = (pod: Pod): string => pod.metadata.creationTimestamp ?? ''

function unfinishedNewestFirst(pods: Pod[]): Pod[] {
  return pods.filter((pod) => !hasSucceeded(pod)).sort((a, b) => createdAt(b).localeCompare(createdAt(a)))
}

/** The runtime could not start the container. That uses up a try, as a crash does. */
const START_ERROR = /^(StartError|RunContainerError|ContainerCannotRun)$/

function whileRetrying(job: KubeObject, all: Pod[], view: View, honoursTries: boolean): Problem[] {
  // A pod that failed before the latest success no longer counts.
  const lastSuccess = all.filter(hasSucceeded).map(createdAt).sort().at(-1) ?? ''
  const pods = unfinishedNewestFirst(all).filter((pod) => !hasEnded(pod) || createdAt(pod) >= lastSuccess)
  // One failed pod does not fail a Job: Kubernetes retries it. With no tries left, the Job's own verdict is about to come.
  const trying = pods.length < 2 || pods.length > ((job as Job).spec?.backoffLimit ?? Infinity) || !pods.every(hasEnded)
  // A pod's phase follows its container's exit only seconds later.
  const isWholeTry = (pod: Pod, { exited = false }: Problem): boolean =>
    hasEnded(pod) || (pod.spec?.restartPolicy === 'Never' && exited)
  return pods.flatMap((pod) =>
    podProblems(job, pod, view).map((problem): Problem => {
      const usedTry = hasEnded(pod) || problem.exited || START_ERROR.test(problem.reason ?? '')
      if (honoursTries && usedTry && healingOf(problem) !== 'usually')
        return { ...problem, healing: 'might', trying: true }
      return isWholeTry(pod, problem) ? { ...problem, trying } : problem
    }),
  )
}

function asFailure(root: Problem, { code, detail, remedy }: Problem): Problem {
  if (root.code !== 'crash') return root
  const title = `The Job failed: ${root.title.replace(/^\w/, (letter) => letter.toLowerCase())}`
  return { ...root, code, title, remedy, detail: [detail, root.detail].filter(Boolean).join('\n') }
}

export function jobProblems(
  job: KubeObject,
  health: Health,
  view: View,
  refusals: Problem[],
  honoursTries = false,
): Problem[] {
  const own = health.problems ?? []
  const present = podsIn(health.groups, 'new').filter((pod) => !isDeleting(pod))
  const failure = own.find(({ code }) => code === 'job-failed')
  if (!failure) return [...whileRetrying(job, present, view, honoursTries), ...refusals, ...own]

  const pods = unfinishedNewestFirst([...present, ...view.departed(job)])
  const roots = [...pods.flatMap((pod) => podProblems(job, pod, view)), ...refusals].map((root): Problem => ({
    ...root,
    healing: 'never',
  }))
  if (roots.length === 0) return [{ ...(pods[0] && awaitedContainer(pods[0])), ...failure }]
  const ranOutOfTime = failure.field !== undefined
  return ranOutOfTime ? [...roots, failure] : roots.map((root) => asFailure(root, failure))
}
