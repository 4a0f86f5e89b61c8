import { expect, test } from '@jest/globals'
import { withoutRepeatedCauses } from '../../../src/rollout/evidence/warnings.js'

const title = 'StorageClass `fast` does not exist.'
const outcome = {
  causes: [{ object: 'PersistentVolumeClaim/data', namespace: 'shop', title: `Claim \`data\` is Pending: ${title}` }],
  objects: [{ kind: 'StatefulSet', name: 'db', namespace: 'shop', state: 'failed' }],
}

test.each([
  [`PersistentVolumeClaim/data: ${title} Name another.`, false],
  [`PersistentVolumeClaim/data in shop: ${title}`, false],
  [`StatefulSet/db: ${title}`, false],
  [`PersistentVolumeClaim/data in other: ${title}`, true],
  [`CronJob/backup: ${title}`, true],
  ['StatefulSet/db: Secret `db` does not exist.', true],
])('the warning "%s" stays: %s', (text, stays) => {
  expect(withoutRepeatedCauses([{ text }], outcome)).toEqual(stays ? [{ text }] : [])
})
