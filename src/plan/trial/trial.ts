// A trial is a ReplicaSet of the new pod template, beside a live Deployment. It holds its own state in an annotation.
//
// The ReplicaSet itself lacks the pods' labels, so the Deployment does not adopt it. The Deployment owns it without being
// its controller, and it owns its copies of config, so Kubernetes deletes each with its owner.
import { TRIAL } from '../../model/annotations.js'
import { digest } from '../../model/digest.js'
import { isRecord, withValueAt, valueAt } from '../../model/field.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import { distinctBy } from '../../model/grouping.js'
import { parseJson } from '../../model/json.js'
import type { Config, PodSpec, PodTemplate, ReplicaSet } from '../../model/kinds.js'
import {
  annotationOf,
  beside,
  displayName,
  idOf,
  type KubeObject,
  type Metadata,
  type Ref,
} from '../../model/object.js'
import type { Strategy } from '../../model/options.js'
import { templateOf } from '../../model/pods.js'
import { asItWillBe, type Previewed } from '../item.js'
import { linksOf } from '../links.js'

export const TEMPLATE_HASH = 'pod-template-hash'
/** A pod is in no Service, and healthy for no disruption budget, until this condition of it is true. */
export const GATE = 'rollout-gate/serving'

/** By a ConfigMap's or Secret's `Kind/name`: the name of its copy. */
export type Copies = Record<string, string>

type RollingUpdate = Partial<Record<'maxUnavailable' | 'maxSurge', string | number>>

export interface TrialState {
  strategy: Strategy
  /** Of the manifests on trial. */
  digest: string
  /** The Secret that holds the digest of their Secrets, if they have any. */
  secrets?: string
  /** The run that carries it out. Another run takes over by writing its own id. */
  run: string
  release?: string
  copies: Copies
  /** The Services whose selectors it may narrow. */
  services: string[]
  /** The index of the step under way: -1 before the first, and one past the last during the rollout. */
  step: number
  /** For each step so far: the trial's pods, how many of them are behind the Services, and the live pods. */
  pods: [trial: number, serving: number, live: number][]
}

/** Undefined for any other ReplicaSet. */
export function stateOf(set: KubeObject): TrialState | undefined {
  const state = parseJson(annotationOf(set, TRIAL) ?? '')
  const isWhole = isRecord(state) && isRecord(state.copies) && Array.isArray(valueAt(state, ['strategy', 'steps']))
  return isWhole && Array.isArray(state.pods) && Array.isArray(state.services)
    ? (state as unknown as TrialState)
    : undefined
}

/** The same for all Deployments that one deploy has put on trial. */
export function trialIdOf(set: KubeObject): string {
  return set.metadata.labels?.[TRIAL] ?? ''
}

/** Whether it has reached the last step, at which the live Deployment changes. */
export function hasPassed(set: KubeObject): boolean {
  const state = stateOf(set)
  return state !== undefined && state.step === state.strategy.steps.length
}

export function deploymentOf(set: KubeObject): Ref {
  return beside(set, DEPLOYMENT, set.metadata.ownerReferences?.[0]?.name ?? '')
}

/** Those of these Deployments or of that release, with the others that were started together with them. */
export function trialsAmong<T extends KubeObject>(sets: T[], deployments: Ref[], release: string | undefined): T[] {
  const named = new Set(deployments.map(idOf))
  const trials = sets.filter(stateOf)
  const own = trials.filter(
    (set) => named.has(idOf(deploymentOf(set))) || (release && stateOf(set)?.release === release),
  )
  return trials.filter((set) => own.map(trialIdOf).includes(trialIdOf(set)))
}

/** The ConfigMaps and Secrets that it owns. */
export function copiesOf(set: KubeObject): Ref[] {
  const { copies = {}, secrets } = stateOf(set) ?? {}
  return [
    ...Object.entries(copies).map(([original, name]) => beside(set, original.split('/')[0] ?? '', name)),
    ...(secrets ? [beside(set, 'Secret', secrets)] : []),
  ]
}

/** A registry's password often lasts for one job only, so a new one makes no other release. */
export function isLogin(object: KubeObject): boolean {
  return object.kind === 'Secret' && Boolean((object as Config).type?.startsWith('kubernetes.io/docker'))
}

function digestOf(parts: unknown[]): string {
  const texts = parts.map((part) => JSON.stringify(part))
  return digest(texts.sort().join(), 16)
}

function namedAmong(items: Previewed[]): KubeObject[] {
  return items.flatMap(({ object, unamended }) =>
    object.metadata.generateName || object.kind === 'Namespace' ? [] : [unamended],
  )
}

function secretsAmong(items: Previewed[]): KubeObject[] {
  return namedAmong(items).filter((object) => object.kind === 'Secret' && !isLogin(object))
}

/** A Secret's values could be guessed from a digest, so theirs is kept apart, in a Secret. */
export function manifestsDigest(items: Previewed[]): string {
  return digestOf(namedAmong(items).map((object) => (object.kind === 'Secret' ? idOf(object) : object)))
}

export function secretsDigestName(deployment: KubeObject, id: string, items: Previewed[]): string | undefined {
  return secretsAmong(items).length > 0 ? `${trialName(deployment, hashOf(deployment, id))}-digest` : undefined
}

/** That Secret as these manifests would have it, if the trial has one. */
export function secretsDigestIn(set: KubeObject, items: Previewed[]): Config[] {
  const name = stateOf(set)?.secrets
  const data = { digest: btoa(digestOf(secretsAmong(items))) }
  return name ? [{ apiVersion: 'v1', kind: 'Secret', metadata: partOf(set, name), data }] : []
}

/** A copy of a workload whose pods read the copies. */
export function withCopies<T extends KubeObject>(object: T, copies: Copies): T {
  return linksOf(object).reduce((edited, { to, path }) => {
    const name = copies[displayName(to)]
    return name ? withValueAt(edited, path, name) : edited
  }, object)
}

function ownedBy({ apiVersion, kind, metadata: { name, uid = '' } }: KubeObject): object {
  return { ownerReferences: [{ apiVersion, kind, name, uid }] }
}

function partOf(set: KubeObject, name: string): Metadata {
  const { namespace, labels, uid } = set.metadata
  return { name, namespace, labels, ...(uid && ownedBy(set)) }
}

function hashOf(deployment: KubeObject, id: string): string {
  return digest(`${id} ${deployment.metadata.name}`, 8)
}

function trialName({ metadata: { name } }: KubeObject, hash: string): string {
  return `${name.slice(0, 200).replace(/[-.]+$/, '')}-trial-${hash}`
}

export function copyNames(deployment: KubeObject, id: string, configs: KubeObject[]): Copies {
  return Object.fromEntries(configs.map((config) => [displayName(config), trialName(config, hashOf(deployment, id))]))
}

/** It starts with no pods, so that its copies can be made first. */
export function trialSet(deployment: Previewed, id: string, state: TrialState): ReplicaSet {
  const { live = deployment.object } = deployment
  const hash = hashOf(live, id)
  const { metadata, spec } = templateOf(withCopies(asItWillBe(deployment), state.copies)) as Required<PodTemplate>
  const own = { [TRIAL]: id, [TEMPLATE_HASH]: hash }
  const readinessGates = [...(spec.readinessGates ?? []), { conditionType: GATE }]
  return {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    metadata: {
      name: trialName(live, hash),
      namespace: live.metadata.namespace,
      labels: { [TRIAL]: id },
      annotations: { [TRIAL]: JSON.stringify(state) },
      ...ownedBy(live),
    },
    spec: {
      replicas: 0,
      selector: { matchLabels: own },
      template: {
        metadata: { ...metadata, labels: { ...metadata.labels, ...own } },
        spec: { ...spec, readinessGates },
      },
    },
  }
}

/** The readiness gates, but for the trial's. */
export function ownGatesOf(spec: PodSpec | undefined): NonNullable<PodSpec['readinessGates']> {
  return spec?.readinessGates?.filter(({ conditionType }) => conditionType !== GATE) ?? []
}

export function dataOf(config: KubeObject): Pick<Config, 'data' | 'binaryData'> {
  const { data = {}, binaryData } = config as Config
  return { data, binaryData }
}

/** It has none of the original's labels and annotations, by which a controller might pick it up. */
export function copyOf(config: Previewed, set: KubeObject): Config {
  const { apiVersion, kind, type } = config.object as Config
  const metadata = partOf(set, stateOf(set)?.copies[displayName(config.object)] ?? '')
  return { apiVersion, kind, metadata, type, ...dataOf(asItWillBe(config)) }
}

/** The ConfigMaps and Secrets that any of these name. */
export function configNamedBy(...users: (KubeObject | undefined)[]): Ref[] {
  const refs = users.flatMap((user) => (user ? linksOf(user) : [])).map(({ to }) => to)
  return distinctBy(
    refs.filter(({ groupKind }) => groupKind === 'ConfigMap' || groupKind === 'Secret'),
    idOf,
  )
}

/** How many trial pods make that share beside the live ones, which all stay. So 90%, the most, takes nine for each. */
export function podsForShare(percent: number, live: number): number {
  return Math.max(1, Math.round(live * Math.min(percent / (100 - percent), 9)))
}

/** How many pods a rolling update may be short of. */
export function maxUnavailableOf(
  replicas: number,
  { maxUnavailable = '25%', maxSurge = '25%' }: RollingUpdate = {},
): number {
  const pods = (value: string | number): number =>
    typeof value === 'string' ? (replicas * parseFloat(value)) / 100 : value
  return Math.min(replicas, Math.max(Math.floor(pods(maxUnavailable)), pods(maxSurge) === 0 ? 1 : 0))
}
