import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Masker } from '../../src/masking/masker.js'
import { redact } from '../../src/masking/redact.js'

const base64 = (text) => Buffer.from(text).toString('base64')

function maskerOf(...values) {
  const masker = new Masker()
  masker.addObject({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'postgres' },
    data: Object.fromEntries(values.map((value, index) => [index, base64(value)])),
  })
  return masker
}

test.each([
  [['s3cr3t-value'], 'with s3cr3t-value.', 'with ***.'],
  [['s3cr3t-value\n'], 'with s3cr3t-value.', 'with ***.'],
  [['s3cr3t-value'], 's3cr3t\x1b[31m-value', '***'],
  [['true', '1'], 'debug=true, exit 1', 'debug=true, exit 1'],
  [['app'], 'application app', 'application ***'],
  [['hunter2'], 'pw%3Dhunter2\\nhunter2', 'pw%3D***\\n***'],
  [['abcdefgh12', 'gh12345678'], 'abcdefgh12345678!', '***!'],
  [['-----BEGIN KEY-----\nMIIEvQIBADANBg\n'], 'line MIIEvQIBADANBg', 'line ***'],
  [['{"db": {"password": "inner-pw"}}'], 'bad password inner-pw', 'bad password ***'],
  [['pg://me:p%40ss99@db/shop'], 'tried p@ss99', 'tried ***'],
  [[], 'dial redis://:hunter2@cache:6379/0', 'dial redis://:***@cache:6379/0'],
  [[], 'Authorization: Bearer abc123.def', 'Authorization: Bearer ***'],
  [[], 'a bearer token expired', 'a bearer token expired'],
  [[], 'registry.test:5000/app@sha256:abc', 'registry.test:5000/app@sha256:abc'],
])('with %j, the output %j', (values, text, masked) => {
  expect(maskerOf(...values).mask(text, 'output')).toBe(masked)
})

test('a value that is also a common word or a name leaves the report whole', () => {
  const report = {
    result: 'failed',
    causes: [
      { code: 'crash', object: 'StatefulSet/postgres', title: 'It crashed, and failed.', detail: 'postgres failed' },
    ],
  }
  expect(redact(report, maskerOf('failed', 'crash', 'postgres'))).toEqual({
    ...report,
    causes: [{ ...report.causes[0], detail: 'postgres ***' }],
  })
})

test('no form of a value survives, wherever it stands', async () => {
  const values = fc
    .string({ minLength: 12, unit: 'grapheme-ascii' })
    .filter((value) => value.trim() === value && !value.includes('*'))
  const forms = [
    (value) => value,
    base64,
    encodeURIComponent,
    (value) => JSON.stringify(value).slice(1, -1),
    (value) => Buffer.from(value).toString('hex'),
  ]
  await fc.assert(
    fc.property(values, fc.string(), fc.string(), (value, before, after) => {
      const masker = maskerOf(value)
      for (const form of forms) expect(masker.mask(before + form(value) + after, 'output')).not.toContain(form(value))
      const decodable = masker.mask(base64(before + value + after), 'output').split('***')
      expect(decodable.length).toBeGreaterThan(1)
    }),
    { seed: 20270102, numRuns: 500 },
  )
})
