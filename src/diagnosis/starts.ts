// Why a container cannot be started at all.
import { expandsSecret, quotesVariable } from '../model/expansion.js'
import type { Problem } from '../model/health.js'
import { type ContainerContext, nameOf, programField } from './container.js'
import { outOfMemory } from './exits.js'
import { referenceProblem } from './references.js'

const WAITING = /^(CreateContainerConfigError|CreateContainerError|RunContainerError)$/
const TERMINATED = /^(StartError|ContainerCannotRun)$/
const NO_EXECUTABLE =
  /executable file.* not found|exec: \\?".*\\?": .*(no such file|permission denied|is a directory)|no command specified|open executable/i

function failureOf({ status }: ContainerContext): { reason?: string; message?: string } | undefined {
  const { waiting, terminated, running } = status.state ?? {}
  if (waiting && WAITING.test(waiting.reason ?? '')) return waiting
  const last = terminated ?? status.lastState?.terminated
  return !running && TERMINATED.test(last?.reason ?? '') ? last : undefined
}

export function startProblem(context: ContainerContext): Problem | undefined {
  const failure = failureOf(context)
  if (!failure) return undefined
  const { pod, container, path } = context
  const { reason, message: detail = '' } = failure

  const reference = referenceProblem(pod, detail, { container: container.name })
  if (reference) return { ...reference, reason, detail }
  if (/runAsNonRoot|non-root policy/.test(detail)) {
    const own = container.securityContext?.runAsNonRoot !== undefined
    const how = /non-numeric/.test(detail) ? 'has a user that is a name, not a number,' : 'would run as root,'
    return {
      code: 'runs-as-root',
      title: `${nameOf(context)} ${how} which \`runAsNonRoot\` forbids.`,
      remedy: 'Set a `runAsUser` other than 0, or build the image with a numeric `USER`.',
      podField: [...(own ? path : []), 'securityContext', 'runAsNonRoot'],
      reason,
      detail,
    }
  }
  const message = { reason, detail, detailIsOutput: expandsSecret(container) || quotesVariable(detail) }
  if (NO_EXECUTABLE.test(detail)) {
    const program = container.command ? `\`${container.command[0]}\`` : 'its entry point'
    return {
      code: 'no-such-executable',
      title: `${nameOf(context)} cannot run ${program}: the image has no such executable.`,
      remedy:
        'Correct the path, or put the program in the image and make it executable. Each argument is a list item of its own.',
      podField: programField(context),
      ...message,
    }
  }
  if (/OOM-killed|memory limit too low/i.test(detail)) return { ...outOfMemory(context), ...message }
  return {
    code: 'start-failed',
    // A busy node times out and tries again.
    healing: /failed to sync \w+ cache|deadline exceeded|timed out|is reserved|name is already in use/.test(detail)
      ? 'usually'
      : undefined,
    title: `${nameOf(context)} cannot be started.`,
    remedy: "The node's message names the setting that it refused. `kubectl describe pod` shows it too.",
    podField: path,
    ...message,
  }
}
