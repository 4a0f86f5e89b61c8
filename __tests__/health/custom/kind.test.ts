import { expect, test } from '@jest/globals'
import { conditions, make } from '../../fixtures/objects.js'
import { judge, verdictOf } from '../judge.js'

const widget = (status?) => make('example.com/v1', 'Widget', { status })
const SILENT = 'progressing no-controller/might'
const READY = widget(conditions('Ready=True'))
const RUNNING = widget({ phase: 'Running' })
const SYNCED = conditions('Synced=True')
const columns = [{ name: 'Ready', path: '.status.conditions[?(@.type=="Ready")].status' }]
const statusSchema = { type: 'object', properties: { conditions: {} } }

test.each([
  ['no status, and a Ready column', undefined, { columns }, SILENT],
  ['no status, and a Ready column of unknown path', undefined, { columns: [{ name: 'READY' }] }, SILENT],
  ['no status, and a CRD from this release', undefined, { columns, isInRelease: true }, 'applied, warned'],
  ['no status, and a State column', undefined, { columns: [{ name: 'State' }] }, 'applied, warned'],
  ['no status, and conditions in its schema', undefined, { statusSchema }, 'applied, warned'],
  ['no status, like the others', undefined, { statusSchema, others: [widget()] }, 'applied'],
  ['no status, unlike most others', undefined, { others: [READY, RUNNING, widget()] }, SILENT],
  ['no status, unlike one other in two', undefined, { others: [READY, widget()] }, 'applied'],
  ['no status any more', undefined, { before: RUNNING }, SILENT],
  ['no status, and nothing known', undefined, {}, 'applied'],
  ['Synced, and a Ready column', SYNCED, { columns }, 'progressing'],
  ['Synced, where others have Ready', SYNCED, { others: [READY] }, 'progressing'],
  ['Synced, where others have just that', SYNCED, { others: [widget(SYNCED)] }, 'ready'],
  ['an unknown phase after a good one', { phase: 'Resizing' }, { before: RUNNING }, 'progressing'],
  ['a phase that is off on purpose', { phase: 'Hibernated' }, { before: RUNNING }, 'applied'],
  ['an unknown phase', { phase: 'Streaming' }, {}, 'applied, warned'],
])('a minute after a write, %s', (_name, status, { before, ...facts }, wanted) => {
  const kindFacts = { columns: [], others: [], ...facts }
  const health = judge(widget(status), { kindFacts, before: before && [before], written: true, waitedMs: 60_000 })
  expect(`${verdictOf(health)}${health.warnings?.length ? ', warned' : ''}`).toBe(wanted)
})

test('a kind whose status can hold no field is not waited for', () => {
  const kindFacts = { columns: [], others: [], statusSchema: { type: 'object' } }
  expect(judge(widget(), { kindFacts }).state).toBe('applied')
})

test.each([
  [undefined, true],
  [SYNCED, true],
  [READY.status, undefined],
  [RUNNING.status, undefined],
  [conditions('Ready=False'), undefined],
])('for the status %j, that the kind is looked up is %s', (status, wanted) => {
  expect(judge(widget(status), { kindFacts: undefined }).needsKindFacts).toBe(wanted)
})
