// What an object's annotations ask of us.
import { ANNOTATIONS } from '../model/annotations.js'
import { about, badInput, Fault } from '../model/fault.js'
import type { Manifest } from '../model/manifest.js'
import { annotationOf, type KubeObject } from '../model/object.js'
import { type Switch, toChoice, toDuration } from '../model/options.js'

export interface Settings {
  wait: boolean
  grace?: number
  phase: number
  restart?: Switch
  /** A Helm hook that runs only on a first install, or only after it. */
  only?: 'install' | 'upgrade'
}

/** Helm's hooks run outside all numbered phases. */
export const HOOK_PHASE = 1_000_000

function hooksOf(object: KubeObject): string[] {
  return (annotationOf(object, 'helm.sh/hook')?.split(',') ?? []).map((hook) => hook.trim().toLowerCase())
}

const isDeployHook = (hook: string): boolean => /^(pre|post)-(install|upgrade)$/.test(hook)

/** A test, delete or rollback hook: no part of a deploy. */
export function isForeignHook(object: KubeObject): boolean {
  const hooks = hooksOf(object)
  return hooks.length > 0 && !hooks.some((hook) => isDeployHook(hook) || hook === 'crd-install')
}

/** `post-install,pre-upgrade` is before on an upgrade, and after on a first install. */
export function hookSettings(object: KubeObject, occasion?: 'install' | 'upgrade'): Partial<Settings> {
  const hooks = hooksOf(object).filter(isDeployHook)
  if (hooks.length === 0) return {}
  const only = (['install', 'upgrade'] as const).find((each) => hooks.every((hook) => hook.endsWith(each)))
  if (annotationOf(object, ANNOTATIONS.phase) !== undefined) return { only }
  const before = hooks.some((hook) => hook.startsWith(`pre-${only ?? occasion ?? ''}`))
  const weight = Number.parseInt(annotationOf(object, 'helm.sh/hook-weight') ?? '', 10) || 0
  return { only, phase: (before ? -HOOK_PHASE : HOOK_PHASE) + weight }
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
  return {
    wait: read(ANNOTATIONS.wait, flag) ?? true,
    grace: read(ANNOTATIONS.grace, toDuration),
    phase: read(ANNOTATIONS.phase, toPhase) ?? 0,
    restart: read(ANNOTATIONS.restart, (name, text) => toChoice(name, text, ['auto', 'true', 'false'])),
    ...hookSettings(manifest.object),
  }
}
