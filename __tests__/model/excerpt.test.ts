import { describe, expect, test } from '@jest/globals'
import { excerptOf, shortenedLog } from '../../src/model/excerpt.js'

const times = (amount, make) => Array.from({ length: amount }, (_, n) => make(n)).join('\n')
const chatter = (amount) => times(amount, (n) => `INFO request ${n} served`)

/** Each gives a crash whose error says `no bean`. */
const CRASHES = {
  Java: (n) =>
    `java.lang.IllegalStateException: wrapped\n${times(n, (i) => `\tat shop.A${i}.run(A.java:${i})`)}
Caused by: shop.BeanException: no bean\n${times(n, (i) => `\tat shop.B${i}.run(B.java:${i}) ~[app.jar:1.0]`)}\n\t... 9 more`,
  'Java, with a prefix on each line': (n) =>
    `12:00 ERROR java.lang.IllegalStateException: no bean\n${times(n, (i) => `12:00 ERROR \tat shop.A${i}.run(A.java:${i})`)}`,
  Python: (n) =>
    `Traceback (most recent call last):\n${times(n, (i) => `  File "a.py", line ${i}, in f\n    f(x)\n    ^^^^`)}\nKeyError: no bean`,
  Node: (n) =>
    `Error: wrapped\n${times(n, (i) => `    at f (/app/a.js:${i}:1)`)} {
  [cause]: TypeError [ERR_X]: no bean\n${times(n, (i) => `      at g (/app/b.js:${i}:1)`)}\n}\n\nNode.js v24.0.0`,
  Go: (n) =>
    `panic: no bean\n[signal SIGSEGV: segmentation violation]\n\n${times(n, (i) => `goroutine ${i} [running]:\nmain.(*Shop).run(0x0, {0x1, 0x2})\n\t/app/main.go:${i} +0x1d\ncreated by main.main in goroutine 1\n\t/app/main.go:9 +0x2\n`)}\nexit status 2`,
  '.NET': (n) =>
    `Unhandled exception. System.AggregateException: wrapped\n ---> Npgsql.NpgsqlException (0x80004005): no bean\n${times(n, (i) => `   at Shop.A${i}.Run() in /src/A.cs:line ${i}\n--- End of stack trace from previous location ---`)}`,
  PHP: (n) =>
    `PHP Fatal error:  Uncaught Exception: no bean\nStack trace:\n${times(n, (i) => `#${i} /app/a.php(${i}): run()`)}`,
}

describe.each(Object.entries(CRASHES))('%s', (_, crash) => {
  test.each([
    [2, 0],
    [120, 0],
    [1000, 0],
    [120, 60],
  ])('keeps the error above %i frames and %i later lines', (frames, later) => {
    const lines = `${chatter(50)}\n${crash(frames)}\n${chatter(later)}`.trimEnd().split('\n')
    const stored = excerptOf(lines, 30)
    for (const most of [30, 16, 10]) {
      const shown = excerptOf(stored, most)
      expect(shown.join('\n')).toContain('no bean')
      expect(shown.at(-1)).toBe(lines.at(-1))
      expect(shown.length).toBeLessThanOrEqual(most)
    }
  })
})

test('a log without a trace keeps its end', () => {
  const lines = `Error: long ago\n${chatter(50)}`.split('\n')
  expect(excerptOf(lines, 30)).toEqual(lines.slice(-30))
  expect(excerptOf(lines, 0)).toEqual([])
})

test.each([
  ['a\nb', 'a\nb'],
  [`${'a'.repeat(200)}\nb\nc`, 'b\nc'],
  [`a\n${'b'.repeat(200)}`, 'b'.repeat(200)],
  [`Error: x\n${times(100, () => ' at f')}`, 'Error: x\n at f\n at f\n at f\n    … 94 more lines\n at f\n at f\n at f'],
])('a log is shortened to whole lines (%#)', (log, kept) => expect(shortenedLog(log, 100)).toBe(kept))
