import { expect, test } from '@jest/globals'
import { isAtWork } from '../../src/plan/jobs.js'
import { runs } from './objects.js'

const pod = (state?, phase = 'Pending') => ({
  status: { phase, containerStatuses: state && [{ state, restartCount: 0 }] },
})
const waiting = (reason) => pod({ waiting: { reason } })

test.each([
  ['a running pod', {}, [pod({ running: {} })], true, true],
  ['a pod that is starting', {}, [waiting('ContainerCreating')], false, true],
  ['a pod that is never mounted', {}, [waiting('ContainerCreating')], true, false],
  ['a pod that is never placed', {}, [pod()], true, false],
  ['no pod yet', {}, [], false, true],
  ['no pod ever admitted', {}, [], true, false],
  ['a pause between tries', { failed: 1 }, [], true, true],
  ['an image that is missing', {}, [waiting('ImagePullBackOff')], false, false],
  ['pods that may not be read', {}, undefined, true, true],
  ['its end', { conditions: [{ type: 'Failed', status: 'True' }] }, undefined, false, false],
])('whether a Job with %s is at work', (_, status, pods, overdue, atWork) => {
  expect(isAtWork(runs({}, { kind: 'Job', status }), pods, overdue)).toBe(atWork)
})
