import { expect, test } from '@jest/globals'
import { annotationsOf } from '../../src/report/annotations.js'
import { cause, crash, failed, passed } from './reports.js'

test('a cause is an error on its line, and a warning follows', () => {
  expect(annotationsOf(failed({ causes: [crash], warnings: [{ text: 'Mind this.' }] }))).toEqual([
    {
      level: 'error',
      title: 'Deployment/web: crash',
      message:
        'Deployment/web: Container `app` exits with code 3.\nback-off\nWhat to do: Fix what its log names.\nThe log ends:\n| bad\n| bye',
      file: 'k8s/web.yaml',
      line: 12,
    },
    { level: 'warning', title: 'Rollout Gate', message: 'Mind this.' },
  ])
})

test.each([
  [10, 'Job/j9: crash'],
  [11, '2 more causes'],
])('of %i causes, the tenth is %s', (length, last) => {
  const causes = Array.from({ length }, (_, n) => cause({ object: `Job/j${n}` }))
  const titles = annotationsOf(failed({ causes })).map(({ title }) => title)
  expect([titles.length, titles[0], titles[9]]).toEqual([10, 'Job/j0: crash', last])
})

test('a long one keeps its remedy and the end of its detail', () => {
  const long = 'x'.repeat(10_000)
  const causes = [cause({ object: long, detail: `${long}root`, log: { text: `${long}\n`.repeat(50) } })]
  const [{ title, message }] = annotationsOf(failed({ causes }))
  expect(title.length).toBeLessThanOrEqual(255)
  expect(message.length).toBeLessThanOrEqual(4096)
  expect(message).toMatch(/root\nWhat to do/)
})

test.each([
  [failed({ result: 'cancelled', causes: [] }), ['error']],
  [failed({ rollback: { result: 'failed', objects: [], causes: [cause()] } }), ['error', 'error']],
  [passed({ result: 'paused', causes: [cause({ code: 'paused' })] }), ['notice']],
  [passed(), []],
])('only a red step has errors, and it always has (%#)', (report, levels) => {
  expect(annotationsOf(report).map(({ level }) => level)).toEqual(levels)
})
