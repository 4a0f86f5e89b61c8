import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { isSameImage, isValidImage, parseOverride, repositoryOf, splitImage } from '../../src/model/image.js'

const DIGEST = `sha256:${'a'.repeat(64)}`

test.each(['', 'web:', 'web:${TAG}', 'Web:1', 'ghcr.io/Acme/web:1', 'web:1 ', 'web@sha256:abc', 'a//b', 'https://a/b'])(
  '%j is no image',
  (image) => expect(isValidImage(image)).toBe(false),
)

test.each([
  ['nginx', 'docker.io/library/nginx:latest', true],
  ['acme/web:1', 'index.docker.io/acme/web:1', true],
  ['web:1', `web:1@${DIGEST}`, true],
  [`web:1@${DIGEST}`, `web:2@${DIGEST}`, true],
  [`web@${DIGEST}`, 'web:1', false],
  ['web:1', 'web:2', false],
  ['web:1', 'acme/web:1', false],
  ['web:1', 'ghcr.io/library/web:1', false],
  ['localhost:5000/web', 'localhost:5001/web', false],
])('%s is met by %s: %s', (wanted, live, same) => expect(isSameImage(wanted, live)).toBe(same))

test.each([
  ['web:1', { name: 'web', image: 'web:1' }],
  [`web@${DIGEST}`, { name: 'web', image: `web@${DIGEST}` }],
  ['web:0 = ghcr.io/acme/web:1', { name: 'web', image: 'ghcr.io/acme/web:1' }],
  ['PLACEHOLDER=web', { name: 'PLACEHOLDER', image: 'web' }],
  ['web', undefined],
  ['localhost:5000/web', undefined],
  ['web=', undefined],
  ['=web:1', undefined],
  ['a=b=c:1', undefined],
])('the override %s', (text, override) => expect(parseOverride(text)).toEqual(override))

test('a reference splits into the parts that it was made of', () => {
  const parts = fc.record({
    host: fc.constantFrom('', 'ghcr.io/', 'localhost:5000/', '[::1]:5000/'),
    path: fc.stringMatching(/^[a-z0-9]{1,5}(([./_]|__|-{1,3})[a-z0-9]{1,5}){0,3}$/),
    tag: fc.option(fc.stringMatching(/^\w[\w.-]{0,20}$/), { nil: undefined }),
    digest: fc.constantFrom(undefined, DIGEST),
  })
  return fc.assert(
    fc.property(parts, ({ host, path, tag, digest }) => {
      const image = `${host}${path}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`
      expect(splitImage(image)).toEqual({ name: host + path, tag, digest })
      expect([isValidImage(image), isSameImage(image, image)]).toEqual([true, true])
      expect(parseOverride(image)).toEqual(tag || digest ? { name: repositoryOf(image), image } : undefined)
    }),
    { seed: 1, numRuns: 500 },
  )
})
