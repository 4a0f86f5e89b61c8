import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { redact } from '../../src/masking/redact.js'
import { base64, maskerOf } from './secrets.js'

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
  [['wJalr/K7MDENG+bPx'], String.raw`a wJalr\/K7MDENG\u002BbPx b wJalr/K7MDENG%2bbPx`, 'a *** b ***'],
  [['Grüße2026x'], String.raw`Gr\xfc\xdfe2026x $'Gr\303\274\303\237e2026x' Gr&uuml;&szlig;e2026x`, "*** $'***' ***"],
  [["it's"], String.raw`+ login 'it'\''s' as its owner`, "+ login '***' as its owner"],
  [['two words'], 'q=two+words&page=2', 'q=***&page=2'],
  [[Buffer.from('ff00fe10a1b2c3d4', 'hex')], 'key ff00fe10a1b2c3d4', 'key ***'],
  [['DB_PASSWORD=sunshine\nMODE=fast'], 'fast login with sunshine', 'fast login with ***'],
  [['passwords:\n  admin: sunshine\n'], 'admin sunshine', 'admin ***'],
  [['WORDS=correct-horse-battery-staple'], 'got correct-horse-battery-staple', 'got ***'],
  [['https://hooks.test/services/T01/x9Kq2LmZ7vRt4BnW'], 'hooks.test: x9Kq2LmZ7vRt4BnW', 'hooks.test: ***'],
  [['password = """#pa;ss99"""'], 'tried #pa;ss99', 'tried ***'],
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

test('a field that is not exempt is masked, in a list too', () => {
  const masked = redact(
    { name: 's3cr3t-value', added: ['s3cr3t-value'], path: 'data.s3cr3t-value' },
    maskerOf('s3cr3t-value'),
  )
  expect(masked).toEqual({ name: 's3cr3t-value', added: ['***'], path: 'data.***' })
})

const SETTINGS = Object.entries({
  environment: 'production',
  log_level: 'info',
  debug: 'true',
  port: '5432',
  host: 'shop.c9akciq32xyz.eu-west-1.rds.example.com',
  cache: 'redis-master:6379',
  peer: '10.20.30.40',
  api: 'https://api.example.com/v1/orders',
  database: 'postgres15',
  tz: 'Europe/Berlin',
  charset: 'utf8mb4',
  token_ttl: '3600',
  max_tokens: '4096',
  key: 'name',
  image: 'nginx:latest',
  auth_mode: 'basic',
  key_file: '/etc/tls/server.key',
})

test.each([
  ['dotenv', (entries) => entries.map(([key, value]) => `${key.toUpperCase()}=${value}`).join('\n')],
  ['INI', (entries) => `[production]\n${entries.map(([key, value]) => `${key} = ${value}`).join('\n')}`],
  ['YAML', (entries) => entries.map(([key, value]) => `${key}: ${value}`).join('\n')],
  ['JSON', (entries) => JSON.stringify(Object.fromEntries(entries), null, 2)],
])('ordinary settings in %s stay readable', (_, write) => {
  const log = SETTINGS.map(([key, value]) => `using ${value} for ${key}`).join('\n')
  const masker = maskerOf(write([...SETTINGS, ['signing', 'x9Kq2LmZ7vRt']]))
  expect(masker.mask(`${log} port=5432 x9Kq2LmZ7vRt`, 'output')).toBe(`${log} port=5432 ***`)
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
