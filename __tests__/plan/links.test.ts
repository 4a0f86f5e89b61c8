import { expect, test } from '@jest/globals'
import { formatPath } from '../../src/model/field.js'
import { idOf } from '../../src/model/object.js'
import { linksOf } from '../../src/plan/links.js'
import { named } from './objects.js'

test.each([
  [
    named('rbac.authorization.k8s.io/v1', 'RoleBinding', 'a', {
      roleRef: { kind: 'ClusterRole', name: 'view' },
      subjects: [{ kind: 'ServiceAccount', name: 'ci', namespace: 'tools' }],
    }),
    [
      'role ClusterRole.rbac.authorization.k8s.io//view roleRef.name',
      'subject ServiceAccount/tools/ci subjects[0].name',
    ],
  ],
  [
    named('autoscaling/v2', 'HorizontalPodAutoscaler', 'a', {
      spec: { scaleTargetRef: { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout', name: 'web' } },
    }),
    ['target Rollout.argoproj.io/shop/web spec.scaleTargetRef.name'],
  ],
  [
    named('external-secrets.io/v1', 'ExternalSecret', 'a', {
      spec: { secretStoreRef: { kind: 'ClusterSecretStore', name: 'vault' } },
    }),
    [
      'product Secret/shop/a spec.target.name',
      'source ClusterSecretStore.external-secrets.io//vault spec.secretStoreRef.name',
    ],
  ],
  [
    named('v1', 'Pod', 'a', {
      spec: { containers: [{ name: 'app', envFrom: [null, { secretRef: { name: 'db' } }] }] },
    }),
    [
      'config Secret/shop/db spec.containers[app].envFrom[1].secretRef.name',
      'account ServiceAccount/shop/default spec.serviceAccountName',
    ],
  ],
  [named('networking.k8s.io/v1', 'Ingress', 'a', { spec: { rules: 'none', tls: [{ secretName: 7 }] } }), []],
])('the links of a $kind', (object, expected) => {
  expect(linksOf(object).map(({ as, to, path }) => `${as} ${idOf(to)} ${formatPath(path)}`)).toEqual(expected)
})
