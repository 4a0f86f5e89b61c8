import { expect, test } from '@jest/globals'
import { headline } from '../../src/report/headline.js'
import { progressLines, reportLines } from '../../src/report/log.js'
import { cause, crash, failed, failedPod, object, passed } from './reports.js'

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
