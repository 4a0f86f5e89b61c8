// Volumes that cannot be attached or mounted.
import { claimsOf } from '../model/claims.js'
import type { Problem, View } from '../model/health.js'
import type { Pod } from '../model/kinds.js'
import { isTrue } from '../model/object.js'
import { statusesOf } from '../model/pods.js'
import { lastSeen, latest } from './events.js'
import { referenceProblem } from './references.js'

/** For a pod that has a node but no container yet. A mount's event stays after the mount has succeeded. */
export function mountProblem(pod: Pod, view: View): Problem | undefined {
  const creating = statusesOf(pod).every(
    ({ state, lastState }) =>
      /^(ContainerCreating|PodInitializing)$/.test(state?.waiting?.reason ?? '') && !lastState?.terminated,
  )
  if (!creating || isTrue(pod, 'PodReadyToStartContainers')) return undefined
  const events = view.events(pod)
  const event =
    latest(events, /^FailedMount: MountVolume|^FailedAttachVolume|^FailedMapVolume/) ?? latest(events, /^FailedMount/)
  if (!event) return undefined

  const { reason, message: detail = '' } = event
  const volume = /for volume "([^"]+)"/.exec(detail)?.[1]
  const reference = referenceProblem(pod, detail, { volume })
  if (reference) return { ...reference, reason, detail }
  const known = pod.spec?.volumes?.some(({ name }) => name === volume) ? volume : claimsOf(pod)[0]?.volume
  const base = {
    reason,
    detail,
    podField: known ? ['volumes', { name: known }] : ['volumes'],
    triedAt: lastSeen(event),
  }
  const what = known ? `Volume \`${known}\`` : 'A volume'
  if (reason === 'FailedAttachVolume') {
    const remedy = /Multi-Attach/.test(detail)
      ? 'An old pod on another node still holds it. Use the `Recreate` strategy, or a `ReadWriteMany` volume.'
      : 'Check the storage driver, and that the disk is in the zone of the node.'
    return {
      ...base,
      code: 'attach-failed',
      title: `${what} cannot be attached to the node.`,
      remedy,
    }
  }
  const healing = /hostPath type check failed/.test(detail) ? 'might' : undefined
  return {
    ...base,
    code: 'mount-failed',
    healing,
    title: `${what} cannot be mounted.`,
    remedy: "Check the volume's source, and its driver on the node.",
  }
}
