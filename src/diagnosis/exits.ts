// Why a container that started has stopped.
import type { Problem } from '../model/health.js'
import type { ContainerStatus } from '../model/kinds.js'
import { probeKill } from './probes.js'
import type { ContainerScene } from './scene.js'

export type Exit = NonNullable<NonNullable<ContainerStatus['state']>['terminated']>

const MEANINGS: Record<number, string> = {
  126: 'a command is not executable',
  127: 'a command was not found',
  132: 'an illegal instruction',
  134: 'aborted',
  137: 'killed',
  139: 'a segmentation fault',
  143: 'terminated',
}

function roleOf({ container, path }: ContainerScene): string {
  if (path[0] === 'containers') return 'Container'
  return container.restartPolicy === 'Always' ? 'Sidecar' : 'Init container'
}

export function outOfMemory(scene: ContainerScene): Problem {
  const { container, path } = scene
  const limit = container.resources?.limits?.memory
  const how = limit ? `at its limit of ${limit}` : 'with no limit of its own'
  return {
    code: 'out-of-memory',
    healing: 'might',
    title: `${roleOf(scene)} \`${container.name}\` ran out of memory (OOMKilled) ${how}.`,
    remedy: limit
      ? 'Raise the memory limit, or make the program use less.'
      : 'Request the memory that it needs, so that it gets a node with room.',
    podField: [...path, 'resources', 'limits', 'memory'],
  }
}

function plainExit(scene: ContainerScene, { exitCode }: Exit): Problem {
  const { container, path } = scene
  const who = `${roleOf(scene)} \`${container.name}\``
  const podField = [...path, container.command ? 'command' : container.args ? 'args' : 'image']
  if (exitCode === 0) {
    const remedy = 'Keep its main process in the foreground. Work that is meant to end belongs in a Job.'
    return { code: 'exits-at-once', healing: 'might', title: `${who} keeps ending with exit code 0.`, remedy, podField }
  }
  const meaning = MEANINGS[exitCode] ? ` (${MEANINGS[exitCode]})` : ''
  const remedy = 'Fix what its log shows. If it only waits for something slow, raise `grace`.'
  return {
    code: 'crash',
    healing: 'might',
    title: `${who} crashed with exit code ${exitCode}${meaning}.`,
    remedy,
    podField,
  }
}

function isMeantToEnd({ pod, container, path }: ContainerScene): boolean {
  const policy =
    container.restartPolicy ?? (path[0] === 'containers' ? (pod.spec?.restartPolicy ?? 'Always') : 'OnFailure')
  return policy !== 'Always'
}

export function exitProblem(scene: ContainerScene): Problem | undefined {
  const { pod, container, status, restarted } = scene
  const { running, terminated, waiting } = status.state ?? {}
  // A crashed container can show as terminated for its whole back-off.
  const exit = terminated ?? status.lastState?.terminated
  if (!exit || (exit.exitCode === 0 && isMeantToEnd(scene))) return undefined
  if (running && (!restarted || (status.ready && !isMeantToEnd(scene)))) return undefined
  // Sidecars are stopped when the pod's work is over.
  if (container.restartPolicy === 'Always' && pod.status?.phase === 'Failed') return undefined

  const problem = exit.reason === 'OOMKilled' ? outOfMemory(scene) : (probeKill(scene, exit) ?? plainExit(scene, exit))
  return {
    detail: exit.message,
    detailIsOutput: true,
    ...problem,
    // The same fault may end one run with a signal and the next with an exit code.
    key: `exit/${container.name}`,
    reason: exit.reason === 'OOMKilled' ? exit.reason : (waiting?.reason ?? exit.reason),
    log: terminated ? 'current' : 'previous',
    attempt: status.restartCount,
    trying: Boolean(running),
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
