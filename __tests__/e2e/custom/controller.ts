// What the scripted controllers share: CRDs of any shape, and a loop over one namespace.
import { createHash } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { eventually, type Scenario, scenario, testCluster } from '../harness/index.js'

const { api } = testCluster()

/** Creates those that are missing, and waits until all are served. */
export async function install(...definitions) {
  for (const definition of definitions) {
    await api.send('POST', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions', definition).catch((error) => {
      if (!error.message.includes('AlreadyExists')) throw error
    })
  }
  for (const { spec } of definitions) {
    const version = `/apis/${spec.group}/${spec.versions[0].name}`
    await eventually(async () => (await api.send('GET', version)).includes(`"${spec.names.plural}"`))
    await eventually(() => api.send('GET', `${version}/${spec.names.plural}`))
  }
}

export const hashOf = (template) => createHash('sha1').update(JSON.stringify(template)).digest('hex').slice(0, 8)

export function ownedBy({ apiVersion, kind, metadata: { name, uid } }) {
  return { ownerReferences: [{ apiVersion, kind, name, uid, controller: true }] }
}

function clientFor(namespace) {
  const pathOf = (apiVersion, plural) => `/apis/${apiVersion}/namespaces/${namespace}/${plural}`
  const collectionOf = ({ apiVersion, kind }) => pathOf(apiVersion, `${kind.toLowerCase()}s`)
  return {
    async list(apiVersion, kind) {
      const { items } = JSON.parse(await api.send('GET', collectionOf({ apiVersion, kind })))
      return items.map((item) => ({ apiVersion, kind, ...item }))
    },
    create: (object) => api.send('POST', collectionOf(object), object),
    remove: (object) => api.send('DELETE', `${collectionOf(object)}/${object.metadata.name}`),
    patch: (object, body) =>
      api.send('PATCH', `${collectionOf(object)}/${object.metadata.name}?fieldManager=controller`, body),
    /** Fails if the object has changed since it was read. */
    setStatus: (object, status) =>
      api.send('PUT', `${collectionOf(object)}/${object.metadata.name}/status`, { ...object, status }),
  }
}

export type Client = ReturnType<typeof clientFor>

/** A `scenario` with real pods, in whose namespace `reconcile` runs again and again. */
export function scenarioUnder(reconcile: (client: Client) => Promise<unknown>) {
  return (name: string, body: (scenario: Scenario) => Promise<unknown>) =>
    scenario.withPods(name, async (world) => {
      let isOver = false
      async function loop() {
        while (!isOver) {
          await reconcile(clientFor(world.namespace)).catch((error) => {
            if (!/: 409 /.test(error.message)) throw error
          })
          await delay(300)
        }
      }
      await Promise.all([loop(), body(world).finally(() => (isOver = true))])
    })
}

export async function scale(client: Client, set, replicas) {
  if (set.spec.replicas !== replicas) await client.patch(set, { spec: { replicas } })
}

/** The ReplicaSet of that template, with its hash in `label`. */
export function replicaSetOf(owner, template, label, annotations = {}) {
  const hash = hashOf(template)
  const labels = { ...template.metadata.labels, [label]: hash }
  return {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    metadata: { name: `${owner.metadata.name}-${hash}`, labels, annotations, ...ownedBy(owner) },
    spec: {
      replicas: 0,
      selector: { matchLabels: labels },
      template: { ...template, metadata: { ...template.metadata, labels } },
    },
  }
}

export const readyIn = (set) =>
  (set?.status.observedGeneration === set?.metadata.generation && set?.status.readyReplicas) || 0
