const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }
const TERM = /(\d+(?:\.\d+)?|\.\d+)\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)\s*/giy

/** Milliseconds for `90s`, `1h30m`, `5 min` or `0`; undefined for anything else, such as a number with no unit. */
export function parseDuration(text: string): number | undefined {
  const trimmed = text.trim()
  if (trimmed === '0') return 0
  let total = 0
  let length = 0
  for (const [term, amount, unit = ''] of trimmed.toLowerCase().matchAll(TERM)) {
    total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? NaN)
    length += term.length
  }
  return length > 0 && length === trimmed.length ? Math.round(total) : undefined
}

/** `0.4 s`, `47 s`, `2 min 5 s` */
export function formatDuration(ms: number): string {
  if (ms < 9950) return `${(ms / 1000).toFixed(1).replace(/\.0$/, '')} s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 120) return `${seconds} s`
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`
}
