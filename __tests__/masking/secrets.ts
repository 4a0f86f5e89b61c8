import { Masker } from '../../src/masking/masker.js'

export const base64 = (text) => Buffer.from(text).toString('base64')

/** A masker that has seen a Secret named `postgres` with these values. */
export function maskerOf(...values) {
  const masker = new Masker()
  masker.addObject({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'postgres' },
    data: Object.fromEntries(values.map((value, index) => [index, base64(value)])),
  })
  return masker
}
