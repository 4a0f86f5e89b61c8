import { describe, expect, test } from '@jest/globals'
import { annotationsOf } from '../../src/report/annotations.js'
import { headline } from '../../src/report/headline.js'
import { progressLines, reportLines } from '../../src/report/log.js'
import { cause, failed, failedPod, object, passed } from './reports.js'

const crash = cause({
  detail: 'back-off',
  log: { pod: 'web-1', container: 'app', text: '\x1b[31mbad\x1b[0m\r\nbye\n' },
})

describe('annotations', () => {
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
})

test.each([
  [passed(), 'Deploy succeeded'],
  [passed({ command: 'plan', objects: [object('a', { change: 'deleted' })] }), 'Plan: 1 to delete'],
  [failed(), 'Deploy failed: Deployment/web: Container app exits with code 3.'],
  [failed({ command: 'plan', causes: [cause({ object: undefined, title: 'a\n😀' })] }), 'Plan failed: a ?'],
])('headline %#', (report, line) => expect(headline(report)).toBe(line))

test('a problem is told with its place and the words of the cluster', () => {
  expect(progressLines({ type: 'problem', cause: crash })).toEqual([
    'Problem: Deployment/web: Container `app` exits with code 3. (k8s/web.yaml:12)',
    '  back-off',
  ])
})

test('the log ends with the causes and the verdict', () => {
  const objects = [object('web', { state: 'failed', message: '0/1 new pods ready' })]
  expect(reportLines(failed({ causes: [crash], failedPods: [failedPod()], objects })).join('\n')).toBe(`
Not ready:
  Deployment/web: failed, 0/1 new pods ready

Failed pods:
  web-1 (app): CrashLoopBackOff

Cause: Deployment/web: Container \`app\` exits with code 3. (k8s/web.yaml:12)
  back-off
  Log of container app in web-1:
  | bad
  | bye
  What to do: Fix what its log names.

Deploy failed (context prod; namespace shop; took 1 s; 1 created; 1 failed)`)
})

test('the log of a plan has its diff', () => {
  const objects = [object('web', { change: 'changed', diff: [{ path: 'spec.replicas', before: '1', after: '2' }] })]
  expect(reportLines(passed({ command: 'plan', objects })).join('\n')).toContain(
    'Deployment/web: to change\n  - spec.replicas: 1\n  + spec.replicas: 2',
  )
})
