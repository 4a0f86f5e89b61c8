import { expect, test } from '@jest/globals'
import { inPhase, inStages, inTiers } from '../../src/plan/order.js'
import { named, runs } from './objects.js'

const RBAC = 'rbac.authorization.k8s.io/v1'

test('tiers put definitions first, then config and rights, workloads, and webhooks last', () => {
  const objects = [
    named('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'a'),
    runs({}),
    named(RBAC, 'RoleBinding', 'a'),
    named(RBAC, 'Role', 'a'),
    named('v1', 'Namespace', 'a'),
  ]
  expect(inTiers(objects.map((object) => ({ object }))).map(([{ object }]) => object)).toEqual(objects.toReversed())
})

test('what a phase needs moves up into it, and the rest does not', () => {
  const job = runs(
    { serviceAccountName: 'migrator', volumes: [{ name: 'v', secret: { secretName: 'db-login' } }] },
    { kind: 'Job', name: 'migrate' },
  )
  const db = runs({}, { kind: 'StatefulSet', name: 'db' })
  db.spec.template.metadata = { labels: { app: 'db' } }
  const items = [
    [db, -2],
    [job, -1],
    [named('v1', 'Service', 'db', { spec: { selector: { app: 'db' } } })],
    [named('v1', 'ServiceAccount', 'migrator')],
    [
      named(RBAC, 'RoleBinding', 'binding', {
        roleRef: { kind: 'Role', name: 'role' },
        subjects: [{ kind: 'ServiceAccount', name: 'migrator' }],
      }),
    ],
    [named(RBAC, 'Role', 'role')],
    [
      named('external-secrets.io/v1', 'ExternalSecret', 'login', {
        spec: { target: { name: 'db-login' }, secretStoreRef: { name: 'vault' } },
      }),
    ],
    [
      named('external-secrets.io/v1', 'SecretStore', 'vault', {
        spec: { auth: { tokenSecretRef: { name: 'token' } } },
      }),
    ],
    [named('v1', 'Secret', 'token')],
    [named('v1', 'LimitRange', 'limits')],
    [named('v1', 'ConfigMap', 'unrelated')],
  ].map(([object, phase = 0]) => ({ item: { object }, position: inPhase(phase) }))
  expect(
    inStages(items).map(({ items: members }) => members.map(({ object }) => object.metadata.name).join(' ')),
  ).toEqual(['db db limits', 'login vault token', 'migrate migrator binding role', 'unrelated'])
})
