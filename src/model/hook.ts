// An object that a chart wants applied before or after the rest, on some deploys.

/** The first deploy of a release, until one has succeeded, or any later one. */
export type Occasion = 'install' | 'upgrade'
export type HookEvent = `${'pre' | 'post'}-${Occasion}`

export interface Hook {
  /** None for a hook that is no part of a deploy, such as a test. */
  events: HookEvent[]
  weight: number
}
