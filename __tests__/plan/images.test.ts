import { expect, test } from '@jest/globals'
import { parseOverride } from '../../src/model/image.js'
import { assertImages, withImages } from '../../src/plan/images.js'
import { runs } from './objects.js'

const using = (...images) => runs({ containers: images.map((image, index) => ({ name: `c${index}`, image })) })
const DIGEST = `sha256:${'a'.repeat(64)}`

test.each([
  [
    'r.test:5000/web:v2',
    ['r.test:5000/web:v1', 'r.test:5000/web-api:v1'],
    ['r.test:5000/web:v2', 'r.test:5000/web-api:v1'],
  ],
  [`r.test/web@${DIGEST}`, ['r.test/web:v1'], [`r.test/web@${DIGEST}`]],
  ['r.test/web:v2', [`r.test/web:v1@${DIGEST}`, 'r.test/web', 'r.test/web:${TAG:-x}'], Array(3).fill('r.test/web:v2')],
  ['web=r.test/shop:v2', ['web', 'x/web'], ['r.test/shop:v2', 'x/web']],
  ['docker.io/library/nginx:2', ['nginx:1'], ['docker.io/library/nginx:2']],
])('images: %s', (override, before, after) => {
  const written = using(...before)
  const [{ object }] = withImages([{ object: written }], [parseOverride(override)])
  expect(() => assertImages([written], [parseOverride(override)])).toThrow()
  expect(object).toEqual(using(...after))
  assertImages([object], [parseOverride(override)])
})
