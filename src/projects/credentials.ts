import type { LinkRow } from '../model/link.js'

/** Each provider of a store or issuer names its credentials in its own way, so any name in it may be theirs. */
export const CREDENTIAL_LINKS = ['Secret', 'ConfigMap', 'ServiceAccount'].flatMap((to) =>
  ['name', 'secretName'].map((field): LinkRow => ({ at: `spec.**.${field}`, to, as: 'credential', optional: true })),
)
