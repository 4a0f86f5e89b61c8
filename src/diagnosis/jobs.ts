// A Job's next try may be a new pod, and its pods may be deleted as it fails.
import type { Health, Problem, View } from '../model/health.js'
import type { Job, Pod } from '../model/kinds.js'
import { isDeleting, type KubeObject } from '../model/object.js'
import { hasEnded, podsIn } from '../model/pods.js'
import { podProblems } from './pod.js'
import { holdUp } from './stalls.js'

const hasSucceeded = (pod: Pod): boolean => pod.status?.phase === 'Succeeded'
const createdAt = (pod: Pod): string => pod.metadata.creationTimestamp ?? ''

function unfinishedNewestFirst(pods: Pod[]): Pod[] {
  return pods.filter((pod) => !hasSucceeded(pod)).sort((a, b) => createdAt(b).localeCompare(createdAt(a)))
}

function whileRetrying(job: KubeObject, all: Pod[], view: View): Problem[] {
  // A later success makes up for a failure.
  const lastSuccess = all.filter(hasSucceeded).map(createdAt).sort().at(-1) ?? ''
  const pods = unfinishedNewestFirst(all).filter((pod) => !hasEnded(pod) || createdAt(pod) >= lastSuccess)
  // One failed pod is the Job's own business, and so is the verdict once it has no tries left.
  const trying = pods.length < 2 || pods.length > ((job as Job).spec?.backoffLimit ?? Infinity) || !pods.every(hasEnded)
  // A pod's phase follows its container's exit only seconds later.
  const isWholeTry = (pod: Pod, { exited = false }: Problem): boolean =>
    hasEnded(pod) || (pod.spec?.restartPolicy === 'Never' && exited)
  return pods.flatMap((pod) =>
    podProblems(job, pod, view).map((problem) =>
      isWholeTry(pod, problem) ? { ...problem, attempt: pods.length, trying, inherited: false } : problem,
    ),
  )
}

function asFailure(root: Problem, { code, detail, remedy }: Problem): Problem {
  if (root.code !== 'crash') return root
  const title = `The Job failed: ${root.title.replace(/^\w/, (letter) => letter.toLowerCase())}`
  return { ...root, code, title, remedy, detail: [detail, root.detail].filter(Boolean).join('\n') }
}

export function jobProblems(job: KubeObject, health: Health, view: View, refusals: Problem[]): Problem[] {
  const own = health.problems ?? []
  const present = podsIn(health.groups, 'new').filter((pod) => !isDeleting(pod))
  const failure = own.find(({ code }) => code === 'job-failed')
  if (!failure) return [...whileRetrying(job, present, view), ...refusals, ...own]

  const pods = unfinishedNewestFirst([...present, ...view.departed(job)])
  const roots = [...pods.flatMap((pod) => podProblems(job, pod, view)), ...refusals].map((root): Problem => ({
    ...root,
    healing: 'never',
  }))
  if (roots.length === 0) return [{ ...(pods[0] && holdUp(pods[0])), ...failure }]
  const ranOutOfTime = failure.field !== undefined
  return ranOutOfTime ? [...roots, failure] : roots.map((root) => asFailure(root, failure))
}
