import { distance } from 'fastest-levenshtein'

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function closest(typed: string, candidates: string[]): string | undefined {
  const wanted = typed.toLowerCase()
  const tolerance = Math.max(2, Math.floor(typed.length / 3))
  const scored = candidates
    .filter((candidate) => candidate !== typed)
    .map((candidate) => ({ candidate, edits: distance(wanted, candidate.toLowerCase()) }))
    .filter(
      ({ candidate, edits }) =>
        (edits <= tolerance && edits < typed.length) ||
        (typed.length > 3 && candidate.toLowerCase().startsWith(wanted)),
    )
  return scored.sort((a, b) => a.edits - b.edits)[0]?.candidate
}

/** A sentence to put before a remedy, or nothing. */
export function didYouMean(typed: string, candidates: string[]): string {
  const match = closest(typed, candidates)
  return match ? `Did you mean \`${match}\`? ` : ''
}
