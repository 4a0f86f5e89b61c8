// Narrows the selectors of a trial's Services, and puts them back.
import { TRIAL } from '../../model/annotations.js'
import { about, Fault, naming } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import type { Pod, Service } from '../../model/kinds.js'
import { displayName, idOf, type KubeObject, type Ref, refOf } from '../../model/object.js'
import { hasEnded } from '../../model/pods.js'
import type { Previewed } from '../../plan/item.js'
import { isNarrowed, narrowed, selectorPatch, widened } from '../../plan/trial/narrowing.js'
import { TEMPLATE_HASH, trialIdOf } from '../../plan/trial/trial.js'
import { retryOnConflict } from '../conflicts.js'
import { RunState } from '../execute/state.js'
import { builtInType, fetchObject, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { podsMatching, Trial } from './trial.js'

export function servicesOfTrials(trials: Trial[]): Previewed[] {
  return [...new Set(trials.flatMap(({ parts }) => parts.services))]
}

/** A readiness gate keeps no pod out of such a Service. */
export function takesUnreadyPods(service: KubeObject | undefined): boolean {
  return (service as Service | undefined)?.spec?.publishNotReadyAddresses === true
}

/** Resolves to whether it wrote anything. */
async function editSelector(session: Session, ref: Ref, edit: (live: Service) => Service): Promise<boolean> {
  const read = (): Promise<Service | undefined> => fetchObject(session, ref) as Promise<Service | undefined>
  const write = async (live: Service | undefined): Promise<boolean> => {
    const wanted = live && edit(live)
    if (!live || !wanted || wanted === live) return false
    const patch = { format: 'merge', body: selectorPatch(live, wanted) } as const
    const type = await builtInType(session, 'Service')
    await session.cluster.patch(type, ref, patch, { signal: session.signal }).catch(unlessGone)
    return true
  }
  return retryOnConflict(await read(), write, read)
}

async function livePodsBehind(session: Session, service: KubeObject): Promise<Pod[]> {
  const pods = await podsMatching(session, service.metadata.namespace, (service as Service).spec?.selector)
  return pods.filter((pod) => !hasEnded(pod) && !pod.metadata.labels?.[TRIAL])
}

/** The label that tells the live pods behind a Service from the trial's. There is none unless they are of one revision. */
async function liveHashOf(session: Session, { live, object }: Previewed): Promise<string | undefined> {
  const hashes = (await livePodsBehind(session, live ?? object)).map((pod) => pod.metadata.labels?.[TEMPLATE_HASH])
  return new Set(hashes).size === 1 ? hashes[0] : undefined
}

/** Keeps these Services on the live pods, whether or not the trial's are ready. */
export async function pin(session: Session, services: Previewed[]): Promise<void> {
  await Promise.all(
    services.map(async (service) => {
      const hash = await liveHashOf(session, service)
      if (hash) await editSelector(session, refOf(service.object), (live) => narrowed(live, TEMPLATE_HASH, hash))
    }),
  )
}

/** Throws unless every Service can be kept from the trial's pods. */
export async function assertHidable(session: Session, trials: Trial[]): Promise<void> {
  const own = servicesOfTrials(trials).filter(({ live }) => takesUnreadyPods(live))
  const hashes = await Promise.all(own.map((service) => liveHashOf(session, service)))
  const others = trials.flatMap(({ parts }) => parts.otherServices.filter(takesUnreadyPods))
  const title = 'It has `publishNotReadyAddresses`, so it would lead to the trial pods at `0%`.'
  const causes = [
    ...own
      .filter((_, index) => !hashes[index])
      .map((service) => ({
        ...about(service, ['spec', 'publishNotReadyAddresses']),
        remedy: 'Let it select one Deployment whose last rollout has finished, or start `steps` above `0%`.',
      })),
    ...distinctBy(others, idOf).map((service) => ({
      ...naming(service),
      remedy: 'Add it to the manifests, so that it can be kept on the live pods, or start `steps` above `0%`.',
    })),
  ]
  if (causes.length > 0) throw new Fault(causes.map((cause) => ({ code: 'operation-refused', title, ...cause })))
}

/** The versions of the Services that lead to the trial's pods alone. One that others need too stays as it is. */
export async function switched(session: Session, trials: Trial[]): Promise<Map<Previewed, Previewed>> {
  const mixes = (service: KubeObject, why: string): void =>
    session.journal.warn(`It leads to both versions while the Deployment rolls, because ${why}.`, service)
  for (const service of trials.flatMap(({ parts }) => parts.otherServices))
    mixes(service, 'it is not among the manifests')

  const versions = servicesOfTrials(trials).map(async (service): Promise<[Previewed, Previewed]> => {
    const isOnTrial = ({ metadata: { ownerReferences, labels } }: Pod): boolean =>
      trials.some(
        ({ parts }) =>
          ownerReferences?.[0]?.name === `${parts.deployment.object.metadata.name}-${labels?.[TEMPLATE_HASH]}`,
      )
    const other = (await livePodsBehind(session, service.object)).find((pod) => !isOnTrial(pod))
    if (other) mixes(service.object, `it also selects ${displayName(other)}, which is not on trial`)
    const id = trialIdOf((trials[0] as Trial).set)
    // The write is due in any case, since it ends the pin.
    return [
      service,
      { ...service, needsWrite: true, object: other ? service.object : narrowed(service.object as Service, TRIAL, id) },
    ]
  })
  return new Map(await Promise.all(versions))
}

/** Applies the manifests of the Services that this run has switched, as a plain deploy does. */
export async function unswitch(session: Session, state: RunState, services: Previewed[]): Promise<boolean> {
  const due = services.filter((service) => isNarrowed(state.latest(service).object as Service))
  await Promise.all(
    due.map(async (service) => {
      const { object: reply } = await session.cluster.apply(service.type, service.object, { signal: session.signal })
      state.applied.set(service, { item: service, reply })
      state.patched.push(reply)
    }),
  )
  return due.length > 0
}

/** Resolves to whether any was narrowed. */
export async function widen(session: Session, services: Ref[]): Promise<boolean> {
  const written = await Promise.all(distinctBy(services, idOf).map((ref) => editSelector(session, ref, widened)))
  return written.includes(true)
}
