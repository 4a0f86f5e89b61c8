import { expect, test } from '@jest/globals'
import { missingRight } from '../../src/diagnosis/rights.js'

test.each([
  ['services "web" is forbidden: ', '{apiGroups: [""], resources: ["services"], verbs: [get, create, patch]}'],
  [
    'ingresses.networking.k8s.io "web" is forbidden:',
    '{apiGroups: ["networking.k8s.io"], resources: ["ingresses"], verbs: [get, create, patch]}',
  ],
  ['pods "web" is forbidden: exceeded quota: team', undefined],
])('the rule that %j asks for', (message, rule) => {
  expect(missingRight(message)?.remedy.split('`')[1]).toBe(rule)
})
