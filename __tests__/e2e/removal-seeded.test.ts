// Random releases, links, neighbours and kills. Nothing that is wanted, linked or foreign may ever be deleted.
// TEST_SEEDS runs more of them.
import { expect } from '@jest/globals'
import * as fc from 'fast-check'
import { configMap, cronJob, doomed, object, scenario, secret, service, unawaited, web } from './harness/index.js'
import { frontEnd, isWrite } from './network/front-end.ts'

const SEEDS = Number(process.env.TEST_SEEDS ?? 4)
const RBAC = 'rbac.authorization.k8s.io'

/** By plural: the kinds that it links to, and its manifest. This stands apart from the product's table on purpose. */
const KINDS = {
  configmaps: { to: [], make: (name) => configMap(name, {}) },
  secrets: { to: [], make: (name) => secret(name, {}) },
  services: { to: [], make: (name) => service(name, { selector: undefined, clusterIP: 'None' }) },
  roles: { to: [], make: (name) => object(`${RBAC}/v1`, 'Role', name) },
  serviceaccounts: {
    to: ['secrets'],
    make: (name, to) => object('v1', 'ServiceAccount', name, { imagePullSecrets: [{ name: to }] }),
  },
  rolebindings: {
    to: ['roles'],
    make: (name, to) =>
      object(`${RBAC}/v1`, 'RoleBinding', name, { roleRef: { apiGroup: RBAC, kind: 'Role', name: to } }),
  },
  cronjobs: {
    to: ['secrets', 'serviceaccounts'],
    make: (name, to) =>
      cronJob({ name, mount: { secret: { secretName: to, optional: true } }, pod: { serviceAccountName: to } }),
  },
  deployments: {
    to: ['configmaps'],
    make: (name, to) => web({ name, mount: { configMap: { name: to, optional: true } } }),
  },
  ingresses: {
    to: ['services', 'secrets'],
    make: (name, to) =>
      unawaited(
        object('networking.k8s.io/v1', 'Ingress', name, {
          spec: { defaultBackend: { service: { name: to, port: { number: 8080 } } }, tls: [{ secretName: to }] },
        }),
      ),
  },
}
const ALL = Object.keys(KINDS).flatMap((kind) => [`${kind}/a`, `${kind}/b`])

const move = fc.record({
  by: fc.constantFrom('deploy', 'deploy', 'deploy', 'rollback', 'delete', 'kubectl'),
  release: fc.constantFrom('one', 'one', 'two'),
  ids: fc.subarray(ALL, { minLength: 3, maxLength: 10 }),
  killAfter: fc.option(fc.integer({ min: 1, max: 8 }), { freq: 2, nil: Infinity }),
})
const story = fc.noBias(
  fc.record({
    targets: fc.tuple(...ALL.map(() => fc.constantFrom('a', 'b'))),
    moves: fc.array(move, { minLength: 7, maxLength: 7 }),
  }),
)

for (let seed = 1; seed <= SEEDS; seed++) {
  scenario(`seed ${seed} deletes nothing that is wanted, linked or foreign`, async (world) => {
    const [{ targets, moves }] = await fc.sample(story, { seed, numRuns: 1 })
    const partsOf = (id) => [KINDS[id.split('/')[0]], id.split('/')[1], targets[ALL.indexOf(id)]]
    const manifestsOf = (ids) => ids.map(partsOf).map(([kind, name, to]) => kind.make(name, to))
    const linksOf = (id) => partsOf(id)[0].to.map((kind) => `${kind}/${partsOf(id)[2]}`)
    const present = async () => {
      const items = (await world.get(Object.keys(KINDS).join(','))).items
      return ALL.filter((id) =>
        items.some(
          ({ kind, metadata }) =>
            metadata.name === id.at(-1) && id.startsWith(kind.toLowerCase()) && /^e?s\//.test(id.slice(kind.length)),
        ),
      )
    }
    /** What each has last deployed in full. kubectl's objects are its own until a release applies them. */
    const wants = { one: [], two: [], kubectl: [] }
    let deletions = 0

    for (const { by, release, ids, killAfter } of [
      { by: 'deploy', release: 'one', ids: ALL, killAfter: Infinity },
      ...moves,
      { by: 'delete', release: 'one', ids: [], killAfter: Infinity },
    ]) {
      if (by === 'kubectl') {
        await world.apply(manifestsOf(ids))
        wants.kubectl.push(...ids)
        continue
      }
      const before = await present()
      let sent = 0
      using proxy = await frontEnd(world, {
        spoil: (request) => isWrite(request) && ++sent > killAfter && new Promise(() => running.child.kill('SIGKILL')),
      })
      const inputs = { release, kubeconfig: proxy.kubeconfig(), 'fail-fast': 'false' }
      const running =
        by === 'delete'
          ? world.action({ ...inputs, command: 'delete' })
          : world.deploy([...manifestsOf(ids), ...(by === 'rollback' ? [doomed({ name: 'doomed' })] : [])], {
              ...inputs,
              prune: 'true',
              rollback: 'true',
            })
      const { code } = await running
      expect([null, by === 'rollback' ? 1 : 0]).toContain(code)

      const after = await present()
      const others = Object.entries(wants).flatMap(([name, wanted]) => (name === release ? [] : wanted))
      const needed = [...others, ...after.flatMap(linksOf), ...{ deploy: ids, rollback: before, delete: [] }[by]]
      const gone = before.filter((id) => !after.includes(id))
      expect(gone.filter((id) => needed.includes(id))).toEqual([])
      deletions += gone.length
      if (by !== 'delete') wants.kubectl = wants.kubectl.filter((id) => !ids.includes(id))
      if (by !== 'rollback')
        wants[release] =
          by === 'deploy' && code === 0 ? ids : wants[release].filter((id) => by === 'deploy' && ids.includes(id))
    }
    expect(deletions).toBeGreaterThan(0)
  })
}
