// What an object's annotations ask of us.
import { ANNOTATIONS } from '../model/annotations.js'
import { about, badInput, Fault } from '../model/fault.js'
import type { Hook } from '../model/hook.js'
import type { Manifest } from '../model/manifest.js'
import { annotationOf, type KubeObject } from '../model/object.js'
import type { Switch } from '../model/options.js'
import { toChoice, toDuration } from '../model/parse-options.js'
import { hookOf } from '../projects/projects.js'

export interface Settings {
  wait: boolean
  /** False turns the predictions about it into warnings. */
  predict?: boolean
  grace?: number
  phase?: number
  restart?: Switch
  /** When a Job runs. */
  run?: 'on-change' | 'once' | 'always'
  hook?: Hook
}

/** A test, delete or rollback hook is no part of a deploy. */
export function isNonDeployHook(object: KubeObject): boolean {
  return hookOf(object)?.events.length === 0
}

function toPhase(name: string, text: string): number {
  if (/^[+-]?\d{1,5}$/.test(text)) return Number(text)
  throw badInput(`\`${name}: ${text}\` is not an integer of up to five digits.`, 'Write it like `"-1"` or `"2"`.')
}

/** Throws a Fault on the annotation's line. */
export function settingsOf(manifest: Manifest): Settings {
  const read = <T>(name: string, parse: (name: string, text: string) => T): T | undefined => {
    const text = annotationOf(manifest.object, name)
    try {
      return text === undefined ? undefined : parse(name, text.trim())
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      const where = about(manifest, ['metadata', 'annotations', name])
      throw new Fault(error.causes.map((cause) => ({ ...cause, ...where, code: 'invalid-manifest' })))
    }
  }
  const flag = (name: string, text: string): boolean => toChoice(name, text, ['true', 'false']) === 'true'
  read(ANNOTATIONS.prune, flag)
  read(ANNOTATIONS.rotate, flag)
  return {
    wait: read(ANNOTATIONS.wait, flag) ?? true,
    predict: read(ANNOTATIONS.predict, flag),
    grace: read(ANNOTATIONS.grace, toDuration),
    phase: read(ANNOTATIONS.phase, toPhase),
    restart: read(ANNOTATIONS.restart, (name, text) => toChoice(name, text, ['auto', 'true', 'false'])),
    run: read(ANNOTATIONS.run, (name, text) => toChoice(name, text, ['on-change', 'once', 'always'])),
    hook: hookOf(manifest.object),
  }
}
