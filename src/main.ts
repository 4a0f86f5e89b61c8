// The entry of the one bundle that the action, its post step and the CLI share.
import { setFlagsFromString } from 'node:v8'
import { runAction as action } from './action/main.js'

export async function runPost(): Promise<void> {
  return (await import('./action/post.js')).runPost()
}

/**
 * Nearly all that a run allocates is JSON that is dropped at once, which V8 takes as a reason to grow its heap to several
 * times what is live. An action cannot pass flags to Node, so they are set here.
 */
function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30')
}

export function runAction(): Promise<void> {
  keepHeapSmall()
  return action()
}

export async function runCli(): Promise<void> {
  keepHeapSmall()
  return (await import('./cli/main.js')).runCli()
}
