// Reads what decides whether a Deployment gets a trial, and what the trial can do with its Services.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { INGRESS } from '../../model/group-kinds.js'
import { distinctBy } from '../../model/grouping.js'
import type { Pod, Service } from '../../model/kinds.js'
import { termsOf } from '../../model/labels.js'
import { groupKindOf, idOf } from '../../model/object.js'
import { asItWillBe, idsOf, objectsOf, type Previewed } from '../../plan/item.js'
import { linkedAs } from '../../plan/links.js'
import { servicesSelecting, type Surroundings } from '../../plan/trial/candidates.js'
import { widened } from '../../plan/trial/narrowing.js'
import { type TrialService, trialService } from '../../plan/trial/services.js'
import { readHolders } from '../prepare/holders.js'
import { fetchObject, listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'

export async function readSurroundings(
  session: Session,
  deployments: Previewed[],
  items: Previewed[],
): Promise<Surroundings> {
  const lives = deployments.flatMap(({ live }) => live ?? [])
  const own = new Set(idsOf(items))
  const namespaces = [...new Set(lives.map(({ metadata }) => metadata.namespace))]
  const claimRefs = deployments.flatMap(({ object, live }) => (live ? linkedAs(object, 'claim') : []))
  const [holders, services, ingresses, claims] = await Promise.all([
    readHolders(session, lives),
    Promise.all(namespaces.map((namespace) => listIfAllowed(session, 'Service', namespace))),
    Promise.all(namespaces.map((namespace) => listIfAllowed(session, INGRESS, namespace))),
    Promise.all(claimRefs.filter((ref) => !own.has(idOf(ref))).map((ref) => orRefusal(fetchObject(session, ref)))),
  ])
  const liveServices = [
    ...services.flatMap((list) => list ?? []),
    ...items.flatMap(({ live }) => (live?.kind === 'Service' && live.apiVersion === 'v1' ? [live] : [])),
  ]
  return {
    objects: [
      ...items.map(asItWillBe),
      ...claims.flatMap((claim) => (claim && !(claim instanceof ApiError) ? [claim] : [])),
      ...holders.objects,
      ...ingresses.flatMap((list) => list ?? []),
    ],
    liveServices: (distinctBy(liveServices, idOf) as Service[]).map(widened),
    listed: holders.listed,
  }
}

/** The live Services that will select the Deployment's new pods. `together` go through their steps with it. */
export function readServices(
  session: Session,
  deployment: Previewed,
  together: Previewed[],
  items: Previewed[],
  { liveServices, objects }: Surroundings,
): Promise<TrialService[]> {
  const byId = new Map(items.filter(({ live }) => live).map((item) => [idOf(item.object), item]))
  const ingresses = objects.filter((each) => groupKindOf(each) === INGRESS)
  const selecting = liveServices
    .map((live) => ({ live, item: byId.get(idOf(live)) }))
    .filter(({ live, item }) => servicesSelecting([(item?.object ?? live) as Service], deployment.object).length > 0)
  return Promise.all(
    selecting.map(async (service) => {
      const { metadata, spec } = service.live
      const selector = termsOf(spec?.selector).join(',')
      const pods = selector ? await listIfAllowed(session, 'Pod', metadata.namespace, selector) : []
      return trialService(service, pods as Pod[] | undefined, ingresses, objectsOf(together))
    }),
  )
}
