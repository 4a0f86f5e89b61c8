// Which Services and pods `verify` gets once a release is live.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { Fault } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import type { Pod, Service } from '../../model/kinds.js'
import { termsOf } from '../../model/labels.js'
import { groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import { podsIn } from '../../model/pods.js'
import { type Item, objectsOf } from '../../plan/item.js'
import type { Subject } from '../await/subject.js'
import { builtInType, listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'
import { type Backend, podLabelsOf, selects } from './verify-services.js'
import { verify } from './verify.js'

const NO_SUCH_POD = 'rollout-gate-checks-its-rights'

function namespacesOf(objects: KubeObject[]): (string | undefined)[] {
  return [...new Set(objects.map(({ metadata }) => metadata.namespace))]
}

/** The Services among the objects, then the live ones that select their pods: `wait` may be given a Deployment alone. */
async function servicesOf(session: Session, objects: KubeObject[]): Promise<Service[]> {
  const workloads = objects.filter(podLabelsOf)
  const live = await Promise.all(namespacesOf(workloads).map((each) => listIfAllowed(session, 'Service', each)))
  const own = objects.filter((object) => groupKindOf(object) === 'Service') as Service[]
  const found = (live.flatMap((list) => list ?? []) as Service[]).filter((service) =>
    workloads.some((workload) => selects(service, workload)),
  )
  return distinctBy([...own, ...found], idOf).filter(({ spec }) => termsOf(spec?.selector).length > 0)
}

/** The server checks the right before it looks for the pod, so a pod that does not exist will do. */
async function checkRightsIn(session: Session, namespace: string | undefined): Promise<void> {
  const { cluster, signal } = session
  const [tunnel] = await Promise.all([
    orRefusal(cluster.portForward({ namespace, name: NO_SUCH_POD }, 1, signal)),
    cluster.hasAny(await builtInType(session, 'Pod'), { namespace }, signal),
  ])
  if (!(tunnel instanceof ApiError)) return void tunnel.destroy()
  const cause = missingRight(tunnel.message)
  if (cause) throw new Fault({ ...cause, title: `\`verify\` cannot reach the pods: ${cause.title}` })
}

export async function checkRightsToVerify(session: Session, items: Item[]): Promise<void> {
  const services = await servicesOf(session, objectsOf(items))
  await Promise.all(namespacesOf(services).map((namespace) => checkRightsIn(session, namespace)))
}

/** A Service over any of `awaited` leads to the new `pods` alone, on the ports that `release` gives it. */
export async function verifyPods(
  session: Session,
  release: KubeObject[],
  pods: Pod[],
  awaited: KubeObject[] = pods,
): Promise<void> {
  const backendOf = async (service: Service): Promise<Backend> => {
    if (awaited.some((object) => selects(service, object)))
      return { service, pods: pods.filter((pod) => selects(service, pod)) }
    // This run has not replaced these pods: they are an operator's, another release's, or held back by a pause or a trial.
    const selector = termsOf(service.spec?.selector).join(',')
    const others = await listIfAllowed(session, 'Pod', service.metadata.namespace, selector)
    return { service, pods: (others ?? []) as Pod[] }
  }
  const backends = await Promise.all((await servicesOf(session, [...release, ...pods])).map(backendOf))
  await verify(session, { backends, pods, release })
}

export async function verifyRelease(session: Session, items: Item[], subjects: Subject[]): Promise<void> {
  const pods = subjects.flatMap(({ health }) => podsIn(health.groups, 'new'))
  const release = distinctBy([...objectsOf(subjects), ...objectsOf(items)], idOf)
  await verifyPods(session, release, pods, [...objectsOf(subjects), ...pods])
  session.journal.note('The `verify` script passed.')
}
