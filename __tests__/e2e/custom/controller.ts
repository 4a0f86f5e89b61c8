// For tests that play a controller by hand.
import { eventually, testCluster } from '../harness/index.js'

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

export function ownedBy({ apiVersion, kind, metadata: { name, uid } }) {
  return { ownerReferences: [{ apiVersion, kind, name, uid, controller: true }] }
}
