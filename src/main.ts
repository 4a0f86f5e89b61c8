// The entry of the one bundle that the action, its post step and the CLI share.
export { runAction } from './action/main.js'
export { runPost } from './action/post.js'
export { runCli } from './cli/main.js'
