// Reads what decides whether a Deployment gets a trial.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { distinctBy } from '../../model/grouping.js'
import type { Service } from '../../model/kinds.js'
import { idOf } from '../../model/object.js'
import { asItWillBe, idsOf, type Previewed } from '../../plan/item.js'
import { linkedAs } from '../../plan/links.js'
import type { Surroundings } from '../../plan/trial/candidates.js'
import { widened } from '../../plan/trial/narrowing.js'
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
  const [holders, services, claims] = await Promise.all([
    readHolders(session, lives),
    Promise.all(namespaces.map((namespace) => listIfAllowed(session, 'Service', namespace))),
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
    ],
    liveServices: (distinctBy(liveServices, idOf) as Service[]).map(widened),
    listed: holders.listed,
  }
}
