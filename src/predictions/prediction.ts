// What a prediction is, and what its class means for a run.
import type { Problem } from '../model/health.js'
import type { Options } from '../model/options.js'
import type { Previewed } from '../plan/item.js'
import type { Settings } from '../plan/settings.js'

export type Certainty = 'certain' | 'missing' | 'doubtful'

/** An object of the release, or a live one that the release affects. */
export interface Affected extends Pick<Previewed, 'object' | 'live' | 'preview' | 'locate'> {
  readonly settings: Pick<Settings, 'predict'>
}

export interface Prediction {
  certainty: Certainty
  about: Affected
  /** Its `field` is from the object's root. */
  problem: Problem
  /** Why it may not come true, as a sentence. */
  doubt?: string
}

export const ALREADY_LIVE = 'This run leaves that as it is.'

/** Any doubt makes it doubtful. */
export function prediction(certainty: Certainty, about: Affected, problem: Problem, doubt?: string): Prediction {
  return { certainty: doubt ? 'doubtful' : certainty, about, problem, doubt }
}

export function isRed({ certainty, about }: Prediction, options: Pick<Options, 'command' | 'failFast'>): boolean {
  if (!options.failFast || about.settings.predict === false) return false
  return certainty === 'certain' || (certainty === 'missing' && options.command === 'plan')
}
