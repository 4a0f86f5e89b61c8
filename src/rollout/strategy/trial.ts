// One Deployment's trial, and the writes to its ReplicaSet and pods.
import { TRIAL } from '../../model/annotations.js'
import { Fault, naming } from '../../model/fault.js'
import { REPLICA_SET } from '../../model/group-kinds.js'
import type { Deployment, Pod, ReplicaSet } from '../../model/kinds.js'
import { termsOf } from '../../model/labels.js'
import { displayName, isDeleting, isObserved, isTrue, type KubeObject, refOf } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import type { TrialService } from '../../plan/trial/services.js'
import { copyOf, GATE, isLogin, ownGatesOf, secretsDigestIn, stateOf, type TrialState } from '../../plan/trial/trial.js'
import { retryOnConflict } from '../conflicts.js'
import { builtInType, fetchObject, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'

export const TAKEN_OVER = {
  code: 'superseded',
  title: 'Another run has promoted, replaced or aborted its trial.',
  remedy: 'See the result of that run. Put deploys in one `concurrency` group to keep them apart.',
} as const

export interface TrialParts {
  deployment: Previewed
  /** The config of which it gets copies. */
  copied: Previewed[]
  /** The live Services that will select its pods. */
  services: TrialService[]
  /** Whether its pods can serve behind the Services as those are now. */
  canShare: boolean
}

/** Whether `current` is that ReplicaSet, and no other run has taken it over. */
export function isHeld(known: KubeObject, current: KubeObject | undefined): current is ReplicaSet {
  return current !== undefined && !isDeleting(current) && stateOf(current)?.run === stateOf(known)?.run
}

export async function podsMatching(
  session: Session,
  namespace: string | undefined,
  labels: Record<string, string> | undefined,
): Promise<Pod[]> {
  const scope = { namespace, labelSelector: termsOf(labels).join(',') }
  return (await session.cluster.list(await builtInType(session, 'Pod'), scope, session.signal)) as Pod[]
}

export function podsOfTrial(session: Session, { metadata, spec }: ReplicaSet): Promise<Pod[]> {
  return podsMatching(session, metadata.namespace, spec?.selector.matchLabels)
}

export async function setGate(session: Session, pod: Pod['metadata'], isOpen: boolean, dryRun = false): Promise<void> {
  const body = { status: { conditions: [{ type: GATE, status: isOpen ? 'True' : 'False' }] } }
  const patch = { format: 'strategic-merge', body, subresource: 'status' } as const
  const options = { signal: session.signal, dryRun }
  await session.cluster.patch(await builtInType(session, 'Pod'), pod, patch, options).catch(unlessGone)
}

export class Trial {
  /** `set` is as we last wrote or read it. It has no UID until it has been created. */
  constructor(
    readonly parts: TrialParts,
    public set: ReplicaSet,
  ) {}

  get state(): TrialState {
    return stateOf(this.set) as TrialState
  }

  /** The ReplicaSet comes first: it owns the copies, so no kill can leave one that nothing lists. */
  async create(session: Session, manifests: Previewed[], dryRun = false): Promise<void> {
    const options = { signal: session.signal, dryRun, landed: () => true }
    const { object } = await session.cluster.create(await builtInType(session, REPLICA_SET), this.set, options)
    if (!dryRun) this.set = object as ReplicaSet
    const copies = this.parts.copied.map((config) => copyOf(config, this.set))
    await Promise.all(
      [...copies, ...secretsDigestIn(this.set, manifests)].map(async (config) =>
        session.cluster.create(await builtInType(session, config.kind), config, options),
      ),
    )
  }

  /** For `promote`. The registry's password that the trial began with may have expired during the pause. */
  async takeOver(session: Session, run: string): Promise<void> {
    await this.update(session, { run })
    const logins = this.parts.copied.filter(({ object }) => isLogin(object) && this.state.copies[displayName(object)])
    await Promise.all(
      logins.map(async (login) => {
        const { metadata, data } = copyOf(login, this.set)
        const patch = { format: 'merge', body: { data } } as const
        await session.cluster.patch(login.type, metadata, patch, { signal: session.signal })
      }),
    )
  }

  /** Throws if another run has taken it over. */
  async update(session: Session, change: Partial<TrialState>, spec?: object): Promise<void> {
    const { cluster, signal } = session
    const text = JSON.stringify({ ...this.state, ...change })
    const write = async (current: KubeObject | undefined): Promise<KubeObject> => {
      // The reply to an earlier try may have been lost.
      if (!isHeld(this.set, current) && current?.metadata.annotations?.[TRIAL] !== text)
        throw new Fault({ ...TAKEN_OVER, ...naming(this.parts.deployment.object) })
      const metadata = { resourceVersion: current?.metadata.resourceVersion, annotations: { [TRIAL]: text } }
      const patch = { format: 'merge', body: { metadata, spec } } as const
      const type = await builtInType(session, REPLICA_SET)
      const reply = await cluster.patch(type, this.set.metadata, patch, { signal }).catch(unlessGone)
      return reply?.object ?? write(undefined)
    }
    this.set = (await retryOnConflict<KubeObject | undefined, KubeObject>(this.set, write, () =>
      fetchObject(session, refOf(this.set)),
    )) as ReplicaSet
  }

  /** The live Deployment as it is now. An autoscaler may have acted since the plan was made. */
  async liveDeployment(session: Session): Promise<Deployment> {
    const { object, live } = this.parts.deployment
    return ((await fetchObject(session, refOf(object))) ?? live) as Deployment
  }

  /** Goes to a step. Its pods start with the gate, by which they later leave the Services before they stop. */
  async enter(session: Session, step: number, counts: TrialState['pods'][number]): Promise<void> {
    const [replicas, serving] = counts
    const own = ownGatesOf(this.set.spec?.template?.spec)
    const scale = async (readinessGates: object[]): Promise<void> => {
      const pods = [...this.state.pods.slice(0, step), counts]
      await this.update(session, { step, pods }, { replicas, template: { spec: { readinessGates } } })
      // Until then, its controller may still create pods from the template as it was.
      await pollUntil(async () => {
        const current = await fetchObject(session, refOf(this.set))
        return !current || isObserved(current)
      }, session.signal)
    }
    if (serving === 0 || replicas !== this.set.spec?.replicas) await scale([...own, { conditionType: GATE }])
    if (serving === 0) return
    // A pod that is replaced later must not need a run of ours to open its gate.
    await scale(own)
    const isGated = (pod: Pod): boolean =>
      !isTrue(pod, GATE) && Boolean(pod.spec?.readinessGates?.some(({ conditionType }) => conditionType === GATE))
    const pods = await podsOfTrial(session, this.set)
    await Promise.all(pods.filter(isGated).map(({ metadata }) => setGate(session, metadata, true)))
  }
}
