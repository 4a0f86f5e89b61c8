export const COMMANDS = [
  'deploy',
  'plan',
  'wait',
  'status',
  'delete',
  'promote',
  'abort',
  'retry',
  'sync',
  'rollback',
  'restart',
  'history',
] as const
export type Command = (typeof COMMANDS)[number]
