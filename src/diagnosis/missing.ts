// The words for an object or a key that is not there, whether a pod has met that or it is only predicted.
import type { CauseCode } from '../model/causes.js'
import { CLAIM, STORAGE_CLASS } from '../model/group-kinds.js'
import type { Problem } from '../model/health.js'
import type { Config } from '../model/kinds.js'
import { type GroupKind, kindOf, type Ref } from '../model/object.js'
import { didYouMean } from '../model/suggest.js'
import { listSome } from '../model/words.js'

type Words = [code: CauseCode, remedy: string]

const ADD_IT = 'Add it to the manifests, or correct the name.'
const NAME_A_CLASS = 'Name a class that the cluster has, or create this one.'

function wordsFor({ groupKind, namespace }: Ref): Words {
  const createIt = `Create it in namespace \`${namespace}\`, or correct the name.`
  const words: Record<GroupKind, Words> = {
    Secret: ['missing-secret', createIt],
    ConfigMap: ['missing-configmap', createIt],
    ServiceAccount: ['missing-service-account', ADD_IT],
    Service: ['missing-backend', ADD_IT],
    [CLAIM]: ['missing-claim', 'Correct `claimName`, or add the claim to the manifests.'],
    [STORAGE_CLASS]: ['missing-storage-class', NAME_A_CLASS],
    'PriorityClass.scheduling.k8s.io': ['pod-creation-failed', NAME_A_CLASS],
    'RuntimeClass.node.k8s.io': ['pod-creation-failed', NAME_A_CLASS],
  }
  return words[groupKind] ?? ['missing-target', ADD_IT]
}

export function doesNotExist(ref: Ref): Problem {
  const [code, remedy] = wordsFor(ref)
  const noun = ref.groupKind === CLAIM ? 'Claim' : kindOf(ref.groupKind)
  return { code, title: `${noun} \`${ref.name}\` does not exist.`, remedy, missing: { ref } }
}

export function lacksKey(ref: Ref, key: string): Problem {
  return {
    code: 'missing-key',
    title: `${ref.groupKind} \`${ref.name}\` has no key \`${key}\`.`,
    remedy: 'Add the key, or correct its name.',
    missing: { ref, key },
  }
}

export function keysOf(config: Config | null | undefined): string[] {
  return Object.keys({ ...config?.data, ...config?.binaryData, ...config?.stringData })
}

/** A sentence to put before the remedy, or nothing. `candidates` are the keys of the object, or the names of its kind. */
export function suggestionAmong({ ref, key }: NonNullable<Problem['missing']>, candidates: string[]): string {
  const guess = didYouMean(key ?? ref.name, candidates)
  // A namespace's objects are not listed: they are many, and most belong to other releases.
  if (guess || candidates.length === 0 || (key === undefined && ref.namespace)) return guess
  const quoted = candidates.map((name) => `\`${name}\``)
  return `${key === undefined ? 'The cluster' : 'It'} has ${listSome(quoted, 6)}. `
}
