// A password is stored in some format and printed through some encoders. None of it may show.
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { base64, maskerOf } from './secrets.js'

const RUNS = { seed: Number(process.env.MASKING_SEED ?? 1), numRuns: Number(process.env.MASKING_CASES ?? 400) }

const hex = (code, width) => code.toString(16).padStart(width, '0')
const bytes = (spell) => (character) => [...Buffer.from(character)].map(spell).join('')
const units = (spell) => (character) => character.replace(/[^]/g, (unit) => spell(unit.charCodeAt(0)))
/** Escapes its own escape character, and those other symbols that `picks` chooses. */
const some = (own, spell) => (text, picks) =>
  text.replace(/\W/gu, (each) => (each === own || picks[each.codePointAt(0) % picks.length] ? spell(each) : each))
/** Picks among the bytes of a character, too. The log is then read in that encoding. */
const someBytes = (encoding, spell) => (text, picks) =>
  Buffer.from(
    Buffer.from(text)
      .toString('latin1')
      .replace(/[\\\x80-\xff]/g, (each) => {
        const byte = each.charCodeAt(0)
        return each === '\\' || picks[byte % picks.length] ? spell(byte) : each
      }),
    'latin1',
  ).toString(encoding)

const ENCODERS = {
  json: (text) => JSON.stringify(text).slice(1, -1),
  php: (text) => JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/'),
  unicode: some(
    '\\',
    units((code) => `\\u${hex(code, 4)}`),
  ),
  upperUnicode: some(
    '\\',
    units((code) => `\\u${hex(code, 4).toUpperCase()}`),
  ),
  hexEscapes: some(
    '\\',
    bytes((byte) => `\\x${hex(byte, 2)}`),
  ),
  octal: some(
    '\\',
    bytes((byte) => `\\${byte.toString(8).padStart(3, '0')}`),
  ),
  octalBytes: someBytes('utf8', (byte) => `\\${byte.toString(8)}`),
  hexBytes: someBytes('utf8', (byte) => `\\x${hex(byte, 2)}`),
  latin1Bytes: someBytes('latin1', (byte) => `\\x${hex(byte, 2)}`),
  percent: some(
    '%',
    bytes((byte) => `%${hex(byte, 2)}`),
  ),
  url: (text) => encodeURIComponent(text),
  form: (text) => new URLSearchParams({ p: text }).toString().slice(2),
  singleQuotes: (text) => `'${text.replaceAll("'", "'\\''")}'`,
  shlex: (text) => `'${text.replaceAll("'", `'"'"'`)}'`,
  backslashes: (text) => text.replace(/[ -/:-@[-^`{-~]/g, '\\$&'),
  sql: (text) => text.replaceAll("'", "''"),
  html: (text) => text.replace(/[&<>"]/g, (each) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[each]};`),
  entities: some('&', (each) => `&#${each.codePointAt(0)};`),
}

const quoted = (text, quote) => quote + text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`) + quote
const FORMATS = {
  whole: (password) => `${password}\n`,
  dotenv: (password) => `MODE=production\nexport DB_PASSWORD=${quoted(password, '"')} # rotated\nPORT=80\n`,
  unnamed: (password) => `MODE=production\r\nSTRIPE=${password}\r\n`,
  ini: (password) => `[database]\nhost = db\npassword = ${password}\n`,
  properties: (password) => `db.user=shop\ndb.password=${password.replace(/[\\:=#!]/g, '\\$&')}\n`,
  json: (password) => JSON.stringify({ db: { port: 5432, signing: [password] } }),
  yaml: (password) => dump({ db: { host: 'db', password } }),
  url: (password) => `postgres://shop:${encodeURIComponent(password)}@db:5432/shop`,
  nested: (password) => dump({ config: JSON.stringify({ dsn: `amqp://shop:${encodeURIComponent(password)}@mq` }) }),
  goMysql: (password) => `shop:${password}@tcp(db:3306)/shop?parseTime=true`,
  jdbc: (password) => `jdbc:mysql://db/shop?user=shop&password=${encodeURIComponent(password)}&ssl=true`,
  adoNet: (password) => `Server=db;Password="${password.replaceAll('"', '""')}";User Id=shop`,
  odbc: (password) => `Server=db;Pwd={${password.replaceAll('}', '}}')}};Uid=shop`,
  libpq: (password) => `host=db password=${quoted(password, "'")} dbname=shop`,
  docker: (password) => JSON.stringify({ auths: { 'registry.test': { auth: base64(`shop:${password}`) } } }),
}

const symbols = fc.string({ unit: fc.constantFrom(...' !"#$%&\'()+,-./:;<=>?@[\\]^_`{|}~üß€😀n4u'), maxLength: 4 })
/** The three fixed pieces are what the test looks for in the output. */
const passwords = fc.tuple(symbols, symbols).map(([a, b]) => `Zq7x${a}Kw9j${b}Vy3m`)
const picks = fc.array(fc.boolean(), { minLength: 1, maxLength: 5 })
const encoders = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ENCODERS)), picks), { maxLength: 2 })
const formats = fc.constantFrom(...Object.keys(FORMATS))
const encode = (text, layers) => layers.reduce((inner, [name, chosen]) => ENCODERS[name](inner, chosen), text)

test('a password in any format is masked under any two encoders, and the rest of the line stays', async () => {
  await fc.assert(
    fc.property(passwords, formats, encoders, (password, format, layers) => {
      const masked = maskerOf(FORMATS[format](password)).mask(
        `denied: ${encode(password, layers)} (retrying)`,
        'output',
      )
      expect(masked).toMatch(/^denied: .*\*\*\*.* \(retrying\)$/)
      expect(masked).not.toMatch(/Zq7x|Kw9j|Vy3m/)
    }),
    RUNS,
  )
})

test('a password with no ASCII in it is masked whichever of its bytes are escaped', async () => {
  await fc.assert(
    fc.property(fc.constantFrom('octalBytes', 'hexBytes', 'latin1Bytes'), picks, (name, chosen) => {
      for (const password of ['секретныйпароль', '秘密の合言葉です'])
        expect(maskerOf(password).mask(`für ${ENCODERS[name](password, chosen)}!`, 'output')).toBe('für ***!')
    }),
    RUNS,
  )
})

test('its base64 and hex are masked under any two encoders', async () => {
  const spellings = fc.constantFrom('base64', 'base64url', 'hex')
  await fc.assert(
    fc.property(passwords, spellings, encoders, (password, spelling, layers) => {
      const spelled = Buffer.from(password).toString(spelling)
      const masked = maskerOf(password).mask(encode(spelled, layers), 'output')
      for (const piece of spelled.match(/[a-z\d]{6}/gi) ?? []) expect(masked).not.toContain(piece)
      expect(masked).toContain('***')
    }),
    RUNS,
  )
})
