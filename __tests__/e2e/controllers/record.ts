// With TEST_RECORD set, saves every version of a scenario's objects, for `replay` in the unit tests.
import { setMaxListeners } from 'node:events'
import { afterAll } from '@jest/globals'
import { type Frame, patchBetween, type StepMark, writeRecording } from '../../fixtures/recording.js'
import { eventually, type Scenario, type Step } from '../harness/index.js'

const UNREAD = new Set([
  ...['resourceVersion', 'blockOwnerDeletion', 'lastProbeTime', 'generateName', 'imageID', 'podIP'],
  ...[
    'kubectl.kubernetes.io/last-applied-configuration',
    'tolerations',
    'terminationMessagePath',
    'terminationMessagePolicy',
    'imagePullPolicy',
    'dnsPolicy',
    'schedulerName',
    'containerID',
    'hostIP',
    'hostIPs',
    'podIPs',
    'qosClass',
  ],
])
/** A replay takes a step's first change for the step's own, so the changes of the step before must have ended. */
const QUIET_MS = 1500

const ending = new AbortController()
setMaxListeners(0, ending.signal)
afterAll(() => ending.abort())

/** Without what no rule reads, and with short ids. */
function trim(object, namespace: string) {
  const containers = object.spec?.containers?.map(({ name, image, readinessProbe }) => ({
    name,
    image,
    readinessProbe,
  }))
  const conditions = object.status?.conditions?.filter(({ type, status }) => type === 'Ready' || status !== 'True')
  const managers = new Set<string>(
    object.metadata.ownerReferences ? [] : object.metadata.managedFields?.map(({ manager }) => manager),
  )
  const metadata = {
    ...object.metadata,
    managedFields: managers.size > 0 ? [...managers].sort().map((manager) => ({ manager })) : undefined,
  }
  const kept = {
    ...object,
    metadata,
    ...(object.kind === 'Pod' && { spec: { containers }, status: { ...object.status, conditions } }),
  }
  const text = JSON.stringify(kept, (key, value) => (UNREAD.has(key) || value === null ? undefined : value))
  return JSON.parse(text.replaceAll(namespace, 'shop').replace(/\b([\da-f]{8})(-[\da-f]{4}){3}-[\da-f]{12}\b/g, '$1'))
}

/** `resources` are such as `apps/v1/replicasets` and `v1/pods`. Call `save` once the scenario has passed. */
export function record({ cluster: { api }, namespace }: Scenario, name: string, resources: string[]) {
  const start = performance.now()
  const now = () => Math.round(performance.now() - start)
  // One etcd numbers all changes, so this orders the kinds among each other.
  const entries: { version: number; ms: number; object?; isGone?: boolean; mark?: StepMark }[] = []
  const pathOf = (resource: string) =>
    `/${resource.startsWith('v1/') ? 'api' : 'apis'}/${resource.replace(/[^/]+$/, `namespaces/${namespace}/$&`)}`

  async function follow(resource: string) {
    for await (const { type, object } of api.watch(`${pathOf(resource)}?watch=1`, ending.signal)) {
      entries.push({ version: Number(object.metadata.resourceVersion), ms: now(), object, isGone: type === 'DELETED' })
    }
    throw new Error(`The watch of ${resource} ended early.`)
  }
  const untilQuiet = () => eventually(() => entries.every(({ ms }) => now() - ms > QUIET_MS))
  let failure: unknown
  if (process.env.TEST_RECORD) for (const resource of resources) follow(resource).catch((error) => (failure ??= error))

  return {
    /** Runs the action as the step `label` of the recording. */
    async step(label: string, run: () => Promise<Step>): Promise<Step> {
      if (!process.env.TEST_RECORD) return run()
      await untilQuiet()
      const { metadata } = JSON.parse(await api.send('GET', `${pathOf('v1/serviceaccounts')}?limit=1`))
      const ms = now()
      const step = await run()
      const written = step.report.objects.filter(({ change }) => change && change !== 'unchanged')
      const changed = written.map(({ kind, name }) => `${kind}/${name}`)
      const mark = { ms, step: label, command: step.report.command, changed }
      entries.push({ version: Number(metadata.resourceVersion) + 0.5, ms, mark })
      return step
    },

    async save() {
      if (!process.env.TEST_RECORD) return
      await untilQuiet()
      if (failure) throw failure
      const latest = new Map<string, object | undefined>()
      const lines = entries
        .sort((a, b) => a.version - b.version)
        .flatMap(({ ms, object, isGone, mark }): (Frame | StepMark)[] => {
          if (mark) return [mark]
          const id = `${object.kind}/${object.metadata.name}`
          const after = isGone ? undefined : trim(object, namespace)
          const patch = patchBetween(latest.get(id), after)
          latest.set(id, after)
          return patch && Object.keys(patch).length === 0 ? [] : [{ ms, id, patch }]
        })
      writeRecording(name, lines)
    },
  }
}
