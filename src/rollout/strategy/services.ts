// Narrows the selectors of a trial's Services, and puts them back.
import { TRIAL } from '../../model/annotations.js'
import { about, Fault, naming } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import type { Service } from '../../model/kinds.js'
import { idOf, type KubeObject, refOf } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { isNarrowed, narrowed, selectorPatch, widened } from '../../plan/trial/narrowing.js'
import { liveHashOf, type TrialService } from '../../plan/trial/services.js'
import { TEMPLATE_HASH, trialIdOf } from '../../plan/trial/trial.js'
import { retryOnConflict } from '../conflicts.js'
import { RunState } from '../execute/state.js'
import { builtInType, fetchObject, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { podsMatching, Trial } from './trial.js'

function servicesOf(trials: Trial[]): TrialService[] {
  return distinctBy(
    trials.flatMap(({ parts }) => parts.services),
    ({ live }) => idOf(live),
  )
}

/** Those of the manifests that only their selector keeps from the trial's pods. */
export function ungatedServices(trials: Trial[]): Service[] {
  return servicesOf(trials).flatMap(({ live, item, ignoresGate }) => (item && ignoresGate ? [live] : []))
}

export function switchableServices(trials: Trial[]): Previewed[] {
  return servicesOf(trials).flatMap(({ item, cannotSwitch }) => (item && !cannotSwitch ? [item] : []))
}

/** Throws unless every Service can be kept from the trial's pods. */
export function assertHidable(trials: Trial[]): void {
  const causes = servicesOf(trials)
    .filter(({ ignoresGate, canPin }) => ignoresGate && !canPin)
    .map(({ live, item, ignoresGate }) => ({
      code: 'operation-refused' as const,
      title: `It would lead to the trial pods at \`0%\`, because ${ignoresGate}.`,
      ...(item ? about(item, ['spec', 'selector']) : naming(live)),
      remedy: `${item ? 'Let it select one Deployment whose last rollout has finished' : 'Add it to the manifests, so that it can be kept on the live pods'}, or use a canary whose \`steps\` start above \`0%\`.`,
    }))
  if (causes.length > 0) throw new Fault(causes)
}

export function warnOfUnswitchable({ journal }: Session, trials: Trial[]): void {
  for (const { live, item, cannotSwitch } of servicesOf(trials))
    if (cannotSwitch)
      journal.warn(
        `It leads to both versions while the Deployment rolls, because ${cannotSwitch}.`,
        live,
        item?.locate(['spec', 'selector']),
      )
}

async function editSelector(session: Session, service: KubeObject, edit: (live: Service) => Service): Promise<void> {
  const read = (): Promise<Service | undefined> => fetchObject(session, refOf(service)) as Promise<Service | undefined>
  const write = async (live: Service | undefined): Promise<void> => {
    const wanted = live && edit(live)
    if (!live || !wanted || wanted === live) return
    const patch = { format: 'merge', body: selectorPatch(live, wanted) } as const
    const type = await builtInType(session, 'Service')
    await session.cluster.patch(type, live.metadata, patch, { signal: session.signal }).catch(unlessGone)
  }
  return retryOnConflict(await read(), write, read)
}

/** Keeps these live Services on the live pods, whether or not the trial's are ready. */
export async function pin(session: Session, services: Service[]): Promise<void> {
  await Promise.all(
    services.map(async (service) => {
      const hash = liveHashOf(service, await podsMatching(session, service.metadata.namespace, service.spec?.selector))
      if (hash) await editSelector(session, service, (live) => narrowed(live, TEMPLATE_HASH, hash))
    }),
  )
}

export async function widen(session: Session, services: KubeObject[]): Promise<void> {
  await Promise.all(services.map((service) => editSelector(session, service, widened)))
}

/** The versions of the Services that lead to the trial's pods alone. */
export function switched(trials: Trial[]): Map<Previewed, Previewed> {
  const id = trialIdOf((trials[0] as Trial).set)
  return new Map(
    switchableServices(trials).map((service) => [
      service,
      { ...service, needsWrite: true, object: narrowed(service.object as Service, TRIAL, id) },
    ]),
  )
}

/** Applies the manifests of the Services that this run has switched, as a plain deploy does. */
export async function unswitch(session: Session, state: RunState, trials: Trial[]): Promise<boolean> {
  const due = switchableServices(trials).filter((service) => isNarrowed(state.latest(service).object as Service))
  await Promise.all(
    due.map(async (service) => {
      const { object: reply } = await session.cluster.apply(service.type, service.object, { signal: session.signal })
      state.applied.set(service, { item: service, reply })
      state.patched.push(reply)
    }),
  )
  return due.length > 0
}
