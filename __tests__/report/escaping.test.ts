import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { annotationsOf } from '../../src/report/annotations.js'
import { renderComment } from '../../src/report/comment.js'
import { headline } from '../../src/report/headline.js'
import { progressLines, reportLines } from '../../src/report/log.js'
import { code, codeBlock, link, sentence, table, text } from '../../src/report/markdown.js'
import { oneLine } from '../../src/report/plain.js'
import { renderSummary } from '../../src/report/summary.js'
import { filledWith } from './reports.js'

const PIECES = [
  ...'`*_~#[]()<>|\\&!$:-+=.@"\' \t\n\r1a',
  ...['```', '~~~', '---', '1. ', '    ', '&amp;', '&#60;', '<b>', '</details>', '<!--', '![a](b)', '[a]: b'],
  ...['http://a.test', 'www.a.test', 'a@b.test', '@team', '#12', ':smile:', '::error::', '::', '##[', '##[error]'],
  ...['\x1b[31m', '\0', '\u0085', '\u00a0', '\u200b', '\u2028', '\u202e', '\ud83d', '😀'],
]
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }).map((pieces) => pieces.join(''))
const holds = (numRuns, check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns })

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' }
const decode = (_, name) => ENTITIES[name] ?? String.fromCharCode(name.slice(1))
const seen = (html) => html.replace(/<[^>]*>/g, '').replace(/&(#\d+|\w+);/g, decode)
const outsideCode = (html) => html.replace(/<code[^>]*>.*?<\/code>/gs, ' ')
const tagsOf = (markdown) => marked.parse(markdown).match(/<(?!\/?code)[^>]*>/g) ?? []

describe('in Markdown', () => {
  test('text reads back as it was', () =>
    holds(3000, (foreign) => {
      expect(seen(marked.parse(text(foreign))).trim()).toBe(oneLine(foreign))
    }))

  test.each([text, sentence, code])('%p makes only a paragraph, or a cell', (render) =>
    holds(1500, (foreign) => {
      fc.pre(oneLine(foreign).replace(/[` ]/g, '') !== '')
      expect(tagsOf(render(foreign))).toEqual(['<p>', '</p>'])
      expect(marked.parse(table(['a', 'b'], [[render(foreign), 'end']]))).toContain('>end</td>')
    }),
  )

  test('nothing leaves a code block', () =>
    holds(1000, (foreign) => {
      expect(tagsOf(`${codeBlock([foreign, foreign])}\n\nend`)).toEqual(['<pre>', '</pre>', '<p>', '</p>'])
    }))

  test.each([
    ['summary', (foreign) => renderSummary(filledWith(foreign))],
    ['comment on a plan', (foreign) => renderComment(filledWith(foreign, 'plan'), 'values')],
  ])('a %s keeps its shape, and mentions nobody', (_, render) => {
    const shape = tagsOf(render('a'))
    return holds(150, (foreign) => {
      fc.pre(/^[^]*[a1]/.test(oneLine(foreign)) && !foreign.startsWith('http'))
      expect(tagsOf(render(foreign))).toEqual(shape)
      expect(seen(outsideCode(marked.parse(render(foreign))))).not.toMatch(/@\w|#\d|:\/\/|www\./)
    })
  })

  test('ordinary text can be searched for', () => {
    const ordinary = 'secret "tls-cert" not found: DB_URL (code 3), /app/server, app:missing'
    expect(text(ordinary)).toBe(ordinary)
  })

  test.each([
    ['https://shop.example.test/a?b=c', true],
    ['http://[2001:db8::1]:8080', true],
    ['javascript:alert(1)', false],
    ['tcp://192.0.2.1:5432', false],
    ['https://bank.test@evil.test', false],
    ['https://*.example.test', false],
    ['https://a.test/><img src=x>', false],
  ])('%s is a link: %s', (url, isLink) => {
    expect(tagsOf(link(url, 200)).map((tag) => tag.slice(0, 3))).toEqual([
      '<p>',
      ...(isLink ? ['<a ', '</a'] : []),
      '</p',
    ])
  })
})

test('no line of the log is a workflow command, or holds a control character', () =>
  holds(400, (foreign) => {
    const report = filledWith(foreign)
    const lines = [
      ...reportLines(report),
      ...reportLines(filledWith(foreign, 'plan')),
      ...progressLines({ type: 'phase', title: foreign }),
      ...progressLines({ type: 'line', text: foreign }),
      ...progressLines({ type: 'problem', cause: report.causes[0] }),
      ...annotationsOf(report).flatMap(({ title, message }) => [title, ...message.split('\n')]),
      headline(report),
    ]
    expect(lines.filter((line) => /^\s*::|##\[|(?!\t)[\p{Cc}\p{Cf}\p{Cs}\u2028]/u.test(line))).toEqual([])
  }))
