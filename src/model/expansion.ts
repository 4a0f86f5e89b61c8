// The kubelet replaces `$(NAME)` in a container's command, arguments, variables and mount paths.
import { itemsOf } from './field.js'
import type { Container } from './kinds.js'

/** Whether a Secret's value may end up in one of those, where the runtime's errors can quote it. */
export function expandsSecret({ command, args, env, envFrom, volumeMounts }: Container): boolean {
  const text = JSON.stringify([command, args, env, volumeMounts])
  if (itemsOf(envFrom).some(({ secretRef }) => secretRef)) return /\$\([\w.-]+\)/.test(text)
  return itemsOf(env).some(({ name, valueFrom }) => valueFrom?.secretKeyRef && text.includes(`$(${name})`))
}

/** The runtime quotes a variable that it refuses, such as one with a null byte. */
export function quotesVariable(message: string): boolean {
  return /setenv|environment variable/.test(message)
}
