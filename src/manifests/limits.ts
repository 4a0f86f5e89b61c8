import { Fault } from '../model/fault.js'
import type { Location } from '../model/manifest.js'

/** `docs/manifests.md` states these limits. */
export const LIMITS = {
  bytes: 32 * 1024 * 1024,
  objects: 20_000,
  paths: 100_000,
  marks: 2_500_000,
  documentMarks: 750_000,
  depth: 200,
  aliased: 1_000_000,
  reparsed: 30_000_000,
}

type Limit = keyof typeof LIMITS

const SPLIT = 'Split the release over several steps, and check that `manifests` names nothing but manifests.'
const REFUSALS: Record<Limit, (most: string) => [title: string, remedy: string]> = {
  bytes: () => [`The manifests are larger than ${LIMITS.bytes / 1024 / 1024} MiB, with aliases expanded.`, SPLIT],
  objects: (most) => [`The manifests hold more than ${most} objects.`, SPLIT],
  paths: (most) => [`\`manifests\` covers more than ${most} files and folders.`, 'Name a narrower folder or glob.'],
  marks: (most) => [`The manifests have more than ${most} lines and separators.`, SPLIT],
  documentMarks: (most) => [`A document has more than ${most} lines and separators.`, 'Split it with `---`.'],
  depth: (most) => [`A document is nested more than ${most} levels deep.`, 'Flatten it, or keep it as a string.'],
  aliased: (most) => [`Aliases expand to more than ${most} values.`, 'Look for aliases that repeat other aliases.'],
  reparsed: () => [
    'Too many lines inside quotes or brackets are not indented.',
    'Indent them further than the key that they belong to.',
  ],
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
  readonly left = { ...LIMITS }

  spend(limit: Limit, amount: number, location?: Location): void {
    if ((this.left[limit] -= amount) < 0) throw new LimitExceeded(limit, location)
  }
}

/** Line breaks and punctuation, counted to just past the limit. The count predicts the parser's time and memory. */
export function countMarks(text: string): number {
  const mark = /\r\n?|[\n,:?[{]|- /g
  let marks = 0
  while (marks <= LIMITS.marks && mark.test(text)) marks++
  return marks
}
