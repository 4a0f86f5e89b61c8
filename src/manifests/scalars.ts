// Our schema: what a scalar means to kubectl, which is neither YAML 1.1 nor YAML 1.2.

/** An integer is a bigint and a float a number, since they differ as keys and past 2^53. */
export type Scalar = string | boolean | bigint | number | null

const spellings = (words: string, value: Scalar): [string, Scalar][] => words.split(' ').map((word) => [word, value])

const WORDS = new Map<string, Scalar>([
  ['', null],
  ...spellings('~ null Null NULL', null),
  ...spellings('y Y yes Yes YES true True TRUE on On ON', true),
  ...spellings('n N no No NO false False FALSE off Off OFF', false),
  ...spellings('.nan .NaN .NAN', NaN),
  ...spellings('.inf .Inf .INF +.inf +.Inf +.INF', Infinity),
  ...spellings('-.inf -.Inf -.INF', -Infinity),
])
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i
const INT64 = 2n ** 63n
const TAG_TYPES: Record<string, string[]> = {
  '!!int': ['bigint'],
  '!!float': ['bigint', 'number'],
  '!!bool': ['boolean'],
  '!!null': ['object'],
}

function toInteger(text: string): bigint | undefined {
  // Go also takes a binary number's sign after its prefix.
  const [, sign, digits] = INTEGER.exec(text.replace(/^0b(?<sign>[-+])/, '$<sign>0b')) ?? []
  if (digits === undefined || digits.length > 100) return undefined
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  if (sign === '-') return size <= INT64 ? -size : undefined
  return size < (sign ? INT64 : 2n * INT64) ? size : undefined
}

/** The meaning of a scalar with no quotes and no tag. */
export function resolvePlain(text: string): Scalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined
  if (word !== undefined) return word
  if (!/^[-+\d]/.test(text) && !FRACTION.test(text)) return text
  const digits = text.replaceAll('_', '')
  return toInteger(digits) ?? (FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text)
}

/** Undefined if the text does not fit the tag. An unknown tag leaves a string. */
export function resolveTagged(tag: string, text: string): Scalar | undefined {
  if (tag === '!!binary') return isBase64(text) ? Buffer.from(text, 'base64').toString() : undefined
  const types = TAG_TYPES[tag]
  if (!types) return text
  const value = resolvePlain(text)
  return types.includes(typeof value) ? value : undefined
}

/** As Go decodes it: padded, with line breaks allowed. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '')
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined)
}

/** Undefined for a number that cannot be sent as it is written. */
export function toJson(scalar: Scalar): unknown {
  if (typeof scalar === 'number') return Number.isFinite(scalar) ? scalar + 0 : undefined
  if (typeof scalar !== 'bigint') return scalar
  const rounded = Number(scalar)
  if (scalar >= INT64 || String(rounded) === String(scalar)) return rounded
  return JSON.rawJSON(String(scalar))
}

/** A float is spelled as Go prints one of 32 bits. */
export function toKey(scalar: NonNullable<Scalar>): string {
  if (typeof scalar !== 'number') return String(scalar)
  const single = Math.fround(scalar)
  if (!Number.isFinite(single)) return Number.isNaN(single) ? '.nan' : single < 0 ? '-.inf' : '.inf'
  if (Object.is(single, -0)) return '-0'
  let digits = 1
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++
  const shortest = Number(single.toPrecision(digits))
  const size = Math.abs(shortest)
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(shortest)
  return shortest.toExponential().replace(/(?<=e[-+])\d$/, '0$&')
}
