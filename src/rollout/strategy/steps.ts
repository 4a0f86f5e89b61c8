// Each strategy, as a function that returns the steps of a plan.
import { sleep } from '../../cluster/abort.js'
import type { Deployment, ReplicaSet, Service } from '../../model/kinds.js'
import { idOf, type ResourceType } from '../../model/object.js'
import type { Strategy } from '../../model/options.js'
import { podsIn } from '../../model/pods.js'
import { percentAt, stepText } from '../../model/strategy.js'
import { count } from '../../model/words.js'
import { asItWillBe, asLive, type Item, type Previewed } from '../../plan/item.js'
import { maxUnavailableOf, podsForShare, type TrialState } from '../../plan/trial/trial.js'
import type { CheckStep, PlanStep } from '../execute/plan.js'
import type { Session } from '../session.js'
import { PROPAGATION_MS, removeHeld } from './remove.js'
import { type Asked, trialRule } from './rule.js'
import { pin, switchableServices, switched, ungatedServices, widen } from './services.js'
import { Trial } from './trial.js'

/** The Deployments of one stage, which go through their steps together. */
export interface Group {
  strategy: Strategy
  trials: Trial[]
  /** For `promote`: the step at which the trial stands. */
  resumesAt?: number
}

type Counts = TrialState['pods'][number]
type CountsOf = (trial: Trial, live: Deployment) => Counts

const SETS: ResourceType = {
  apiVersion: 'apps/v1',
  kind: 'ReplicaSet',
  plural: 'replicasets',
  namespaced: true,
  hasStatus: true,
}
/** For the controller of endpoints to see that the pods are ready. */
const SEEN_READY_MS = 1000
const PASSED = 'The trial has passed'

const check = (run: CheckStep['run'], title?: string): PlanStep => ({ type: 'check', title, run })
const replicasOf = ({ spec }: Deployment): number => spec?.replicas ?? 1

/** Its faults point to the lines of the Deployment's manifest, whose pod template is at the same place. */
export function trialItem(
  set: ReplicaSet,
  { locate, settings }: Pick<Item, 'locate' | 'settings'>,
  asked: Asked,
): Previewed {
  return asLive({ object: set, type: SETS, locate, settings, rule: trialRule(asked) }, set)
}

export function countsAt(strategy: Strategy, index: number): CountsOf {
  return ({ parts }, live) => {
    const replicas = replicasOf(live)
    if (strategy.name === 'blue-green')
      return [Math.max(replicas, replicasOf(asItWillBe(parts.deployment) as Deployment)), 0, replicas]
    const percent = parts.canShare ? percentAt(strategy, index) : 0
    const pods = podsForShare(percent, replicas)
    return [pods, percent > 0 ? pods : 0, replicas]
  }
}

/** Brings the trials to those numbers of pods, and waits for them. */
function scale(trials: Trial[], index: number, countsOf: CountsOf, asked: Asked): PlanStep[] {
  const items = trials.map(({ set, parts }) => trialItem(set, parts.deployment, asked))
  const enter = check(async (session, state) => {
    await Promise.all(
      trials.map(async (trial, at) => {
        const [wanted, share, live] = countsOf(trial, await trial.liveDeployment(session))
        // It never shrinks, since its controller would delete pods that still get requests.
        const pods = Math.max(wanted, trial.set.spec?.replicas ?? 0)
        const serving = share && pods
        await trial.enter(session, index, [pods, serving, live])
        const serves =
          trial.state.strategy.name === 'canary'
            ? `behind its Services, beside ${count(live, 'live pod')}`
            : 'to take all traffic'
        const where = serving > 0 ? serves : 'in no Service'
        session.journal.say(
          `${session.journal.nameOf(trial.parts.deployment.object)}: ${count(pods, 'trial pod')} ${where}`,
        )
        state.revise(items[at] as Previewed, trialItem(trial.set, trial.parts.deployment, asked))
      }),
    )
  })
  return [enter, { type: 'wait', items, transient: true }]
}

/** Keeps those Services on the live pods, and lets the others that a trial may have narrowed select as they did. */
function keepOnLivePods(trials: Trial[], kept: Service[], title?: string): PlanStep {
  const others = ungatedServices(trials).filter((service) => !kept.map(idOf).includes(idOf(service)))
  return check((session) => Promise.all([pin(session, kept), widen(session, others)]), title)
}

/** The steps that the `steps` input names. A pause ends the run, except the one from which it goes on. */
function givenSteps({ strategy, trials, resumesAt }: Group, items: Previewed[], verifies: boolean): PlanStep[] {
  const verify = check(async (session, { waited }) => {
    const ofTrials = waited?.subjects.filter(({ awaited }) => awaited.type === SETS) ?? []
    const pods = ofTrials.flatMap(({ health }) => podsIn(health.groups, 'new'))
    await (await import('../checks/verify-release.js')).verifyPods(session, items.map(asItWillBe), pods)
    session.journal.say('The verify script passed')
  })
  return strategy.steps.flatMap((step, index) => {
    if (index < (resumesAt ?? 0)) return []
    const pauses = step.type === 'pause' && index !== resumesAt
    const asked: Asked = { then: pauses ? 'pause' : undefined, lastsMs: step.type === 'duration' ? step.ms : 0 }
    const title = `Trial, step ${index + 1} of ${strategy.steps.length}: ${stepText(step)}`
    const hidden = trials.filter(({ parts }) => !parts.canShare || percentAt(strategy, index) === 0)
    return [
      keepOnLivePods(trials, ungatedServices(hidden), title),
      ...scale(trials, index, countsAt(strategy, index), asked),
      ...(verifies ? [verify] : []),
    ]
  })
}

/** The trial's pods stand in for those that the rolling update may be short of. */
function canary({ strategy, trials }: Group): PlanStep[] {
  const last = strategy.steps.length
  const countsOf: CountsOf = (trial, live) => {
    const [pods, serving, replicas] = countsAt(strategy, last)(trial, live)
    const { strategy: rolling } = (asItWillBe(trial.parts.deployment) as Deployment).spec ?? {}
    const short = trial.parts.canShare ? maxUnavailableOf(replicas, rolling?.rollingUpdate) : 0
    return [Math.max(pods, short), Math.max(serving, short), replicas]
  }
  return [keepOnLivePods(trials, [], PASSED), ...scale(trials, last, countsOf, { isProven: true })]
}

/**
 * The Services are kept on the live pods while the trial's turn ready, and are then switched to those in one write each.
 * They stay there while the Deployment rolls behind them.
 */
function blueGreen({ strategy, trials }: Group): PlanStep[] {
  const last = strategy.steps.length
  const services = switchableServices(trials)
  const lives = services.map(({ live }) => live as Service)
  const serving: CountsOf = (trial, live) => {
    const [pods, , replicas] = countsAt(strategy, last)(trial, live)
    return [pods, pods, replicas]
  }
  const switching: PlanStep[] = [
    check(({ signal }) => sleep(SEEN_READY_MS, signal)),
    { type: 'apply', title: 'Switch all traffic', items: services, revise: () => Promise.resolve(switched(trials)) },
    check(({ signal }) => sleep(PROPAGATION_MS, signal)),
  ]
  return [
    keepOnLivePods(trials, lives, PASSED),
    ...scale(trials, last, serving, { isProven: true }),
    ...(services.length > 0 ? switching : []),
  ]
}

/** `rollOut` are the steps of a plain deploy for the group's stage. */
export function strategySteps(session: Session, group: Group, items: Previewed[], rollOut: PlanStep[]): PlanStep[] {
  const { strategy, trials } = group
  return [
    ...givenSteps(group, items, Boolean(session.options.verify)),
    ...(strategy.name === 'canary' ? canary(group) : blueGreen(group)),
    ...rollOut,
    check((now, state) => removeHeld(now, state, trials)),
    // Later steps must see the Services with their own selectors.
    ...(strategy.name === 'blue-green' ? [{ type: 'wait', items: [] } satisfies PlanStep] : []),
  ]
}
