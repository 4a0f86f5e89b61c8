// Ingresses and routes whose Service, or its port, will not be there.
import { unknownServicePort } from '../diagnosis/services.js'
import { formatPath } from '../model/field.js'
import { INGRESS } from '../model/group-kinds.js'
import type { Service } from '../model/kinds.js'
import type { Link } from '../model/link.js'
import { groupKindOf, idOf, isBuiltIn, type KubeObject } from '../model/object.js'
import { isReady } from '../model/pods.js'
import { type BackendPort, backendPortOf, isPortNamed, portsOf } from '../model/services.js'
import { linksOf } from '../plan/links.js'
import { mayCreate } from './doubts.js'
import { Forecast } from './forecast.js'
import { type Affected, ALREADY_LIVE, type Prediction, prediction } from './prediction.js'
import { absenceOf } from './references.js'

export interface Backend extends Link {
  port?: BackendPort
}

/** Empty unless it is an Ingress or a route. A backend that an annotation defines, such as a redirect, is no Service. */
export function backendsOf(route: KubeObject | undefined): Backend[] {
  if (!route || (isBuiltIn(route) && groupKindOf(route) !== INGRESS)) return []
  const annotations = Object.keys(route.metadata.annotations ?? {})
  return linksOf(route)
    .filter(({ as, to, optional }) => as === 'backend' && to.groupKind === 'Service' && !optional)
    .filter(({ to }) => !annotations.some((key) => key.endsWith(`/actions.${to.name}`)))
    .map((link) => ({ ...link, port: backendPortOf(route, link) }))
}

function isSame(a: Backend, b: Backend): boolean {
  return idOf(a.to) === idOf(b.to) && a.port?.value === b.port?.value
}

function serves(service: KubeObject | null | undefined, { port }: Backend): boolean {
  if (!service) return false
  const isAlias = (service as Service).spec?.type === 'ExternalName'
  return !port || isAlias || portsOf(service).some((each) => isPortNamed(each, port.value))
}

/** The live backend that this one is, or takes the place of. */
function predecessorOf(backend: Backend, { object, live }: Affected): Backend | undefined {
  const [old, wanted] = [backendsOf(live), backendsOf(object)]
  const isReplaced = (each: Backend): boolean =>
    formatPath(each.path) === formatPath(backend.path) && !wanted.some((other) => isSame(each, other))
  return old.find((each) => isSame(each, backend)) ?? old.find(isReplaced)
}

async function predictBackend(forecast: Forecast, route: Affected, backend: Backend): Promise<Prediction[]> {
  const service = await forecast.after(backend.to)
  if (service === undefined || serves(service, backend)) return []

  const old = predecessorOf(backend, route)
  const [problem, oldService] = await Promise.all([
    service && backend.port ? unknownServicePort(service, backend.port) : absenceOf(forecast, backend),
    old && forecast.before(old.to),
  ])
  const wasServed = old !== undefined && serves(oldService, old)
  if (old && !wasServed && isSame(old, backend)) return [prediction('doubtful', route, problem, ALREADY_LIVE)]
  const doubt = service ? undefined : mayCreate(forecast, backend.to)
  if (wasServed && (await forecast.podsOf(oldService))?.some(isReady))
    return [prediction('certain', route, problem, doubt)]
  // The Service may belong to a release that comes later, unless it is this one's.
  const certainty = forecast.item(backend.to) ? 'certain' : 'missing'
  return [prediction(forecast.hasWorkloads ? certainty : 'doubtful', route, problem, doubt)]
}

export async function predictBackends(forecast: Forecast, route: Affected): Promise<Prediction[]> {
  return (await Promise.all(backendsOf(route.object).map((backend) => predictBackend(forecast, route, backend)))).flat()
}

/** The ports of the Service that these Ingresses and routes use. Undefined stands for one that names no port. */
export function routedPortsOf(service: KubeObject, routes: KubeObject[]): (string | number | undefined)[] {
  return routes.flatMap(backendsOf).flatMap(({ to, port }) => (idOf(to) === idOf(service) ? [port?.value] : []))
}
