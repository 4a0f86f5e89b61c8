// Kruise writes a Rollout back with `pause: {}` in each step. That is no edit, and no reason to apply it again.
import { isDeepStrictEqual } from 'node:util'
import { itemsOf } from '../../model/field.js'
import type { OwnedField } from '../owned-field.js'
import type { KruiseStep } from './rollout.js'

function withPauses(steps: unknown): KruiseStep[] {
  return itemsOf(steps as KruiseStep[]).map((step) => ({ pause: {}, ...step }))
}

export const STORED_STEPS: OwnedField = {
  kinds: /^Rollout\.rollouts\.kruise\.io$/,
  at: ['spec.strategy.*.steps'],
  value: ({ stated, current }) => (isDeepStrictEqual(withPauses(stated), current) ? current : stated),
}
