// What the main step still has to tell GitHub, kept as the step's state for the post step.
import * as core from '@actions/core'
import type { Deployment } from './deployment.js'
import type { Outcome } from './outcome.js'

export interface Owed {
  outcome?: Outcome
  /** The status's name. */
  commitStatus?: string
  deployment?: Deployment
}

export function saveOwed(owed: Owed): void {
  core.saveState('owed', owed)
}

export function owedOf(): Owed {
  return JSON.parse(core.getState('owed') || '{}') as Owed
}
