import { Fault } from '../model/fault.js'
import type { Location } from '../model/manifest.js'

/** `docs/manifests.md` states them. */
export const LIMITS = {
  bytes: 32 * 1024 * 1024,
  objects: 20_000,
  values: 2_000_000,
  paths: 100_000,
  depth: 200,
  /** Line breaks and punctuation in one document: the parser keeps a few events for each. */
  marks: 1_000_000,
}

type Limit = keyof typeof LIMITS

const SPLIT = 'Split the release over several steps, and check that `manifests` names nothing but manifests.'
const REFUSALS: Record<Limit, (most: string) => [title: string, remedy: string]> = {
  bytes: () => [`The manifests are larger than ${LIMITS.bytes / 1024 / 1024} MiB, with aliases expanded.`, SPLIT],
  objects: (most) => [`The manifests hold more than ${most} objects.`, SPLIT],
  values: (most) => [`The manifests hold more than ${most} values, with aliases expanded.`, SPLIT],
  paths: (most) => [`\`manifests\` covers more than ${most} files and folders.`, 'Name a narrower folder or glob.'],
  depth: (most) => [`A document is nested more than ${most} levels deep.`, 'Flatten it, or keep it as a string.'],
  marks: (most) => [`A document has more than ${most} lines and separators.`, 'Split it into documents with `---`.'],
}

/** Ends the reading at once, where other faults are collected. */
export class LimitExceeded extends Fault {
  constructor(limit: Limit, location?: Location) {
    const [title, remedy] = REFUSALS[limit](LIMITS[limit].toLocaleString('en-US'))
    super({ code: 'limit-exceeded', title, remedy, location })
  }
}

/** What is left of the limits that all files share. */
export class Budget {
  readonly left = { bytes: LIMITS.bytes, objects: LIMITS.objects, values: LIMITS.values, paths: LIMITS.paths }

  spend(limit: keyof Budget['left'], amount: number, location?: Location): void {
    if ((this.left[limit] -= amount) < 0) throw new LimitExceeded(limit, location)
  }
}
