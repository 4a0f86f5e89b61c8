// External Secrets. Its `Ready` condition names no generation, and is true even where no Secret was written.
import { conditionsIn } from '../health/custom/conditions.js'
import { unanswered } from '../health/custom/general.js'
import { answeredBy } from '../health/custom/known-status.js'
import { NOT_OBSERVED } from '../health/workload.js'
import { valueAt } from '../model/field.js'
import type { Health, HealthRule } from '../model/health.js'
import { conditionOf, type KubeObject } from '../model/object.js'
import { CREDENTIAL_LINKS } from './credentials.js'
import type { Project } from './project.js'

const ready = answeredBy('Ready')

/** `syncedResourceVersion` is the generation that was last synced, a hyphen and a hash. */
function isSyncBehind({ metadata, status }: KubeObject): boolean {
  return parseInt(String(valueAt(status, ['syncedResourceVersion']))) < (metadata.generation ?? 0)
}

/** Such an ExternalSecret is synced once, and later changes to its spec are ignored. */
function syncsOnce({ kind, spec }: KubeObject): boolean {
  const policy = valueAt(spec, ['refreshPolicy'])
  const hasNoInterval = /^[0hms]+$/.test(String(valueAt(spec, ['refreshInterval'])))
  return kind === 'ExternalSecret' && (policy === 'CreatedOnce' || (policy !== 'OnChange' && hasNoInterval))
}

function missingTarget(detail: string | undefined): Health {
  return {
    state: 'progressing',
    message: 'its target does not exist',
    problems: [
      {
        code: 'condition-failed',
        healing: 'might',
        title: 'Nothing was synced, because the target that it merges into does not exist.',
        detail,
        remedy: 'Create the target first, or use `creationPolicy: Owner`.',
        field: ['spec', 'target', 'creationPolicy'],
      },
    ],
  }
}

const synced: HealthRule = {
  judge(object, view, expected) {
    const { status, reason = '', message } = conditionOf(object, 'Ready') ?? {}
    if (status !== 'True') return ready.judge(object, view, expected)
    const isBehind = isSyncBehind(object)
    if (isBehind && !syncsOnce(object)) {
      return unanswered(NOT_OBSERVED, 'Its controller has not synced its current spec.', expected.waitedMs)
    }
    if (/^(?:Secret|Resource)Missing$/.test(reason)) return missingTarget(message)
    if (/^(?:Secret|Resource)Deleted$/.test(reason)) {
      const warnings = ['The provider returned no data, so its target was deleted, as `deletionPolicy` asks.']
      return { state: 'applied', message: 'its target was deleted', warnings }
    }
    // A status that names the generation needs no time to change.
    const isDated = valueAt(object.status, ['syncedResourceVersion']) !== undefined
    const health = ready.judge(object, view, { ...expected, written: expected.written && !isDated })
    return isBehind && expected.written
      ? { ...health, warnings: ['It syncs only once, so this change does not reach its Secret.'] }
      : health
  },
}

/** Older releases keep `Ready`, `PartiallyReady` and `NotReady` side by side, all true. The last one is current. */
const byLastCondition: HealthRule = {
  judge(object, view, expected) {
    const last = conditionsIn(object.status).at(-1)
    const isOutdated = last && last.type !== 'Ready'
    return ready.judge(isOutdated ? { ...object, status: { conditions: [last] } } : object, view, expected)
  },
}

export const externalSecrets: Project = {
  kinds: {
    'ExternalSecret.external-secrets.io': {
      rule: synced,
      links: [
        { at: 'spec.target.name', to: 'Secret', as: 'product', fallback: true },
        { at: 'spec.secretStoreRef.name', to: 'SecretStore.external-secrets.io', as: 'source' },
      ],
    },
    'ClusterExternalSecret.external-secrets.io': { rule: byLastCondition },
    'PushSecret.external-secrets.io': { rule: synced },
    'SecretStore.external-secrets.io': { links: CREDENTIAL_LINKS, createsNothing: true },
    'ClusterSecretStore.external-secrets.io': { links: CREDENTIAL_LINKS, createsNothing: true },
  },
}
