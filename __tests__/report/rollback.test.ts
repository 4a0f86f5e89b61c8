import { expect, test } from '@jest/globals'
import { reportLines } from '../../src/report/log.js'
import { renderSummary } from '../../src/report/summary.js'
import { object, reportWith } from './reports.ts'

const web = (change, state) => object('web', { change, state })
const fresh = (change, state) => object('fresh', { change, state })
const [restored, removed] = [web('changed', 'ready'), fresh('deleted', 'gone')]
const target = { cluster: 'c', context: 'prod', namespace: 'shop' }
const ran = [web('changed', 'failed'), fresh('created', 'ready'), object('later', { state: 'skipped' })]

test.each([
  ['succeeded', [restored, removed], 'was', 'restored 1 object and removed 1 object.\n', ['restored', 'removed']],
  ['succeeded', [removed], 'was', 'rollback removed 1 object. Not rolled back: Deployment/web.\n', ['removed']],
  [
    'succeeded',
    [restored, fresh('kept', 'skipped')],
    'was',
    'Not rolled back: Deployment/fresh.',
    ['restored', 'kept'],
  ],
  ['succeeded', [fresh('kept', 'skipped')], 'was not', 'The rollback changed nothing.', ['kept']],
  ['superseded', [], 'was not', 'changed nothing. Not rolled back: Deployment/web, Deployment/fresh', []],
  ['superseded', [removed], 'was not fully', 'Rollback superseded. The rollback removed 1 object.', ['removed']],
  [
    'failed',
    [web(undefined, 'skipped')],
    'was not',
    'Rollback failed. The rollback changed nothing.',
    ['not restored'],
  ],
  [
    'cancelled',
    [restored, fresh('deleted', 'skipped')],
    'was not fully',
    'both revisions',
    ['restored', 'not removed'],
  ],
  ['timed-out', [web('changed', 'failed')], 'was not fully', 'Restored but not ready: Deployment/web.', ['restored']],
  ['paused', [web('changed', 'paused')], 'was not fully', 'Rollback paused.', ['restored']],
])('case %#: a rollback that ends as %s claims only what it did', (result, objects, verdict, words, changes) => {
  const rollback = { result, objects, causes: [] }
  const report = reportWith({ result: 'failed', passed: false, target, objects: ran, rollback })
  for (const text of [renderSummary(report), reportLines(report).join('\n')]) {
    expect(text).toContain(`Deploy failed and ${verdict} rolled back`)
    expect(text.replaceAll('**', '').replace(' and Deployment', ', Deployment')).toContain(words)
    const rows = text.matchAll(/Deployment\/\w+(?::| \|) ((?:not )?(?:restored|removed|kept))/g)
    expect(Array.from(rows, ([, change]) => change)).toEqual(changes)
    expect(/(?<!not )restored/i.test(text)).toBe(changes.includes('restored'))
  }
})
