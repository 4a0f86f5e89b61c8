import { createHash } from 'node:crypto'

/** Comments that are already posted are found by these, so the hash must not change. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}
