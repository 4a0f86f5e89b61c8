// `verify` at a step of a trial.
import type { Pod, Service } from '../../model/kinds.js'
import { termsOf } from '../../model/labels.js'
import { asItWillBe, type Previewed } from '../../plan/item.js'
import { servicesOf } from '../checks/verify-release.js'
import { type Backend, selects } from '../checks/verify-services.js'
import { verify } from '../checks/verify.js'
import { listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'

/** A Service of the trial leads to its pods alone, on the ports of its manifest. Any other leads where it does now. */
export async function verifyTrial(session: Session, items: Previewed[], pods: Pod[]): Promise<void> {
  const release = items.map(asItWillBe)
  const backendOf = async (service: Service): Promise<Backend> => {
    const own = pods.filter((pod) => selects(service, pod))
    if (own.length > 0) return { service, pods: own }
    const selector = termsOf(service.spec?.selector).join(',')
    return {
      service,
      pods: ((await listIfAllowed(session, 'Pod', service.metadata.namespace, selector)) ?? []) as Pod[],
    }
  }
  const backends = await Promise.all((await servicesOf(session, release)).map(backendOf))
  await verify(session, { backends, pods, release })
  session.journal.say('The verify script passed')
}
