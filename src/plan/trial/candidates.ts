// Which Deployments get a trial, and why the others do not.
import { isDeepStrictEqual } from 'node:util'
import { CLAIM, DEPLOYMENT } from '../../model/group-kinds.js'
import type { Deployment, PersistentVolumeClaim, Service } from '../../model/kinds.js'
import { matchesLabels } from '../../model/labels.js'
import { displayName, type GroupKind, groupKindOf, idOf, isConfig, type KubeObject } from '../../model/object.js'
import { containersOf, templateOf } from '../../model/pods.js'
import { portsOf, targetOf } from '../../model/services.js'
import { templateSourceOf } from '../../projects/projects.js'
import { asItWillBe, type Previewed } from '../item.js'
import { linkedAs } from '../links.js'
import { controllersOf } from '../owned-fields.js'
import { targetsOf } from '../replicas.js'
import { changesData } from '../restarts.js'
import { configNamedBy } from './trial.js'

/** What the release and the cluster hold around the Deployments. */
export interface Surroundings {
  /** The release as it will be, then live claims, controllers' objects and Ingresses. */
  objects: KubeObject[]
  liveServices: Service[]
  /** The controllers' kinds of which `objects` has all. */
  listed: GroupKind[]
}

/** The release's new or changed ConfigMaps and Secrets that any of these name. */
export function changedConfigOf(items: Previewed[], ...users: (KubeObject | undefined)[]): Previewed[] {
  const named = new Set(configNamedBy(...users).map(idOf))
  return items.filter((item) => isConfig(item.object) && named.has(idOf(item.object)) && changesData(item))
}

/** The Deployments whose pods would run something new. A new pull secret alone changes nothing for them. */
export function changedDeployments(items: Previewed[]): Previewed[] {
  const configs = items.filter(({ object }) => isConfig(object))
  return items.filter((item) => {
    const { object, live, settings } = item
    if (groupKindOf(object) !== DEPLOYMENT || settings.hook) return false
    const rolls = !isDeepStrictEqual(templateOf(live), templateOf(asItWillBe(item)))
    const read = linkedAs(object, 'config').map(idOf)
    return rolls || changedConfigOf(configs, object).some((config) => read.includes(idOf(config.object)))
  })
}

export function servicesSelecting(services: Service[], workload: KubeObject): Service[] {
  const labels = templateOf(workload)?.metadata?.labels
  return services.filter(
    ({ metadata, spec }) => metadata.namespace === workload.metadata.namespace && matchesLabels(spec?.selector, labels),
  )
}

function claimReason(deployment: KubeObject, { objects }: Surroundings): string | undefined {
  for (const ref of linkedAs(deployment, 'claim')) {
    const claim = objects.find((each) => groupKindOf(each) === CLAIM && idOf(each) === idOf(ref))
    const modes = (claim as PersistentVolumeClaim | undefined)?.spec?.accessModes
    if (!modes) return `its claim \`${ref.name}\` could not be read, and may be \`ReadWriteOnce\``
    if (!modes.some((mode) => mode.endsWith('Many'))) return `its claim \`${ref.name}\` is \`${modes.join()}\``
  }
  return undefined
}

function controllerReason(live: KubeObject, { objects, listed }: Surroundings): string | undefined {
  const manages = (each: KubeObject): boolean =>
    targetsOf(each).length === 0 &&
    [...linkedAs(each, 'target'), templateSourceOf(each)].some((ref) => ref && idOf(ref) === idOf(live))
  const manager = objects.find(manages)
  if (manager) return `${displayName(manager)} manages its releases`
  const unseen = controllersOf(live).find(({ kind }) => !listed.includes(kind))
  return unseen && `a \`${unseen.kind}\` seems to manage its releases`
}

/** A clause that says why the Deployment gets no trial, if it gets none. */
export function reasonForNoTrial(item: Previewed, around: Surroundings): string | undefined {
  const live = item.live as Deployment | undefined
  if (!live) return 'this is its first install'
  const wanted = asItWillBe(item) as Deployment
  const pod = templateOf(wanted)?.spec
  const hasHostPort = containersOf(pod).some(({ container }) => container.ports?.some(({ hostPort }) => hostPort))
  const services = [...around.liveServices, ...around.objects.filter((each) => groupKindOf(each) === 'Service')]
  const reasons: [unknown, string][] = [
    [wanted.spec?.strategy?.type === 'Recreate', 'its strategy is `Recreate`, so it must not run twice'],
    [hasHostPort || pod?.hostNetwork, 'it uses a port of its node'],
    [live.spec?.replicas === 0 || wanted.spec?.replicas === 0, 'it is scaled to zero'],
    [wanted.spec?.paused, 'it is paused'],
    [!item.settings.wait, 'it is not awaited'],
    [servicesSelecting(services as Service[], wanted).length === 0, 'it is behind no Service'],
  ]
  return controllerReason(live, around) ?? reasons.find(([holds]) => holds)?.[1] ?? claimReason(wanted, around)
}

/** Whether the live Services would lead to the new pods as the manifests' Services will. */
export function canShare(deployment: KubeObject, liveServices: Service[], wantedServices: Service[]): boolean {
  const leading = servicesSelecting(liveServices, deployment)
  const keepsPorts = (live: Service): boolean => {
    const wanted = wantedServices.find((each) => idOf(each) === idOf(live)) ?? live
    return portsOf(live).every((port) => portsOf(wanted).map(targetOf).includes(targetOf(port)))
  }
  return leading.length > 0 && leading.every(keepsPorts)
}
