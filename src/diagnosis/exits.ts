// Why a container that started has stopped.
import type { Problem } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { containersOf } from '../model/pods.js'
import { parseQuantity } from '../model/quantity.js'
import {
  type ContainerContext,
  durationMs,
  type Exit,
  isMeantToEnd,
  nameOf,
  newRestarts,
  programField,
} from './container.js'
import { lastSeen, latest } from './events.js'
import { failedAtMs, mayBeNodeKill, probeKill } from './probes.js'

const KILLED = 137
/** A run that has outlasted the crashed one by this much has got past the crash. */
export const OUTLASTED_MS = 5000

const MEANINGS: Record<number, string> = {
  126: 'a command is not executable',
  127: 'a command was not found',
  132: 'an illegal instruction',
  134: 'aborted',
  137: 'killed',
  139: 'a segmentation fault',
  143: 'terminated',
}

export function outOfMemory(context: ContainerContext): Problem {
  const { container, path } = context
  const limit = container.resources?.limits?.memory
  const how = limit ? `at its limit of ${limit}` : 'with no limit of its own'
  return {
    code: 'out-of-memory',
    title: `${nameOf(context)} ran out of memory (OOMKilled) ${how}.`,
    remedy: limit
      ? 'Raise the memory limit, or make the program use less.'
      : 'Request the memory that it needs, so that it gets a node with room.',
    podField: [...path, 'resources', 'limits', 'memory'],
  }
}

/** `memory: 128` means bytes. The node then fails wherever it first needs memory, often as it mounts the account's token. */
export function tinyMemoryLimit(pod: Pod): Problem | undefined {
  const found = containersOf(pod.spec).find(({ container }) => {
    const bytes = parseQuantity(container.resources?.limits?.memory)
    return bytes > 0 && bytes < 2 ** 20
  })
  const limit = found?.container.resources?.limits?.memory
  return (
    found && {
      code: 'out-of-memory',
      healing: 'never',
      title: `${nameOf(found)} cannot start with a memory limit of \`${limit}\`, which is less than a megabyte.`,
      remedy: 'Give it a unit, as in `128Mi`. A bare number means bytes, and `m` thousandths of a byte.',
      podField: [...found.path, 'resources', 'limits', 'memory'],
    }
  )
}

function hookKill({ events, path, container }: ContainerContext, exit: Exit): Problem | undefined {
  const event = latest(events, /^FailedPostStartHook/)
  if (!event || lastSeen(event) < Date.parse(exit.startedAt ?? '')) return undefined
  return {
    code: 'start-failed',
    title: `${nameOf({ container, path })} was killed because its \`postStart\` hook failed.`,
    detail: event.message,
    remedy: 'Correct the hook. It runs as the container starts, perhaps before the program listens.',
    podField: [...path, 'lifecycle', 'postStart'],
  }
}

/** A node sends its events in order, but they may come later than the pod's status. */
function unexplainedAt(context: ContainerContext, exit: Exit): number | undefined {
  const endedAt = Date.parse(exit.finishedAt ?? '')
  const hasLaterEvent = context.events.some((event) => lastSeen(event) > endedAt)
  return mayBeNodeKill(context, exit) && !hasLaterEvent ? endedAt : undefined
}

function plainExit(context: ContainerContext, exit: Exit): Problem {
  const { exitCode } = exit
  const base = { podField: programField(context), unexplainedAt: unexplainedAt(context, exit) }
  if (exitCode === 0) {
    const remedy = 'Keep its main process in the foreground. Work that is meant to end belongs in a Job.'
    return { ...base, code: 'exits-at-once', title: `${nameOf(context)} keeps ending with exit code 0.`, remedy }
  }
  const meaning = MEANINGS[exitCode] ? ` (${MEANINGS[exitCode]})` : ''
  const limit = context.container.resources?.limits?.memory
  const remedy =
    exitCode === KILLED && limit
      ? `It may have run out of memory at its limit of ${limit}: a node does not notice every OOM kill.`
      : 'Fix what its log shows. If it only waits for something slow, raise `grace`.'
  return { ...base, code: 'crash', title: `${nameOf(context)} crashed with exit code ${exitCode}${meaning}.`, remedy }
}

function explain(context: ContainerContext, exit: Exit): Problem {
  const missedAnother = exit.exitCode === KILLED && context.status.lastState?.terminated?.reason === 'OOMKilled'
  if (exit.reason === 'OOMKilled' || missedAnother) return { ...outOfMemory(context), reason: 'OOMKilled' }
  return probeKill(context, exit) ?? hookKill(context, exit) ?? plainExit(context, exit)
}

/** Sidecars are stopped when the pod's work is over. */
function isStoppedSidecar({ pod, container }: ContainerContext): boolean {
  const { phase, containerStatuses = [] } = pod.status ?? {}
  const isOver = pod.spec?.restartPolicy !== 'Always' && containerStatuses.every(({ state }) => state?.terminated)
  return container.restartPolicy === 'Always' && (phase === 'Failed' || isOver)
}

export function exitProblem(context: ContainerContext): Problem | undefined {
  const { status } = context
  const { running, terminated, waiting } = status.state ?? {}
  // A crashed container can show as terminated for its whole back-off.
  const exit = terminated ?? status.lastState?.terminated
  if (!exit || (exit.exitCode === 0 && isMeantToEnd(context)) || isStoppedSidecar(context)) return undefined
  const restarted = newRestarts(context) > 0
  const outlasted = (['readiness', 'startup'] as const).some(
    (probe) => failedAtMs(context, probe) > durationMs(exit) + OUTLASTED_MS,
  )
  if (running && (!restarted || (outlasted && !probeKill(context, exit)))) return undefined

  return {
    detail: exit.message,
    detailIsOutput: true,
    // The same fault may end one run with a signal and the next with an exit code.
    key: `exit/${context.container.name}`,
    exited: true,
    reason: waiting?.reason ?? exit.reason,
    log: terminated ? 'current' : 'previous',
    triedAt: Date.parse(exit.startedAt ?? '') || undefined,
    trying: Boolean(running),
    ...explain(context, exit),
  }
}

/** The runtime reports some failed starts only as the first line of the log. */
export function refineByLog(problem: Problem, log: string): Problem {
  const [, program, error] =
    /^(?:exec |.*exec user process caused:? ?)(.*?):? ?"?(exec format error|no such file or directory)"?\s*$/i.exec(
      log,
    ) ?? []
  if (!error || !['crash', 'job-failed'].includes(problem.code)) return problem
  const who = `Container \`${problem.container}\``
  if (/format/i.test(error)) {
    return {
      ...problem,
      code: 'image-wrong-platform',
      title: `${who} has a program in a format that the node cannot run.`,
      remedy: "Build the image for the node's architecture. A script needs a `#!` line.",
      podField: problem.podField && [...problem.podField.slice(0, 2), 'image'],
    }
  }
  const remedy = `${program ? 'The file is there, but its' : 'Its'} interpreter or C library is missing. Check the \`#!\` line, and its line ending.`
  return { ...problem, code: 'no-such-executable', title: `${who} cannot run its entry point.`, remedy }
}
