// `history`, `wait` and `status` for a Helm release. They read what Helm stored, and need no `helm`.
import { about, allOrFault, Fault } from '../../model/fault.js'
import type { PastDeploy } from '../../model/report.js'
import { imagesOf } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { noteOf, restoredBy, resultOf } from '../../projects/helm/labels.js'
import { contentOf, isPending, type Revision } from '../../projects/helm/storage.js'
import { wait } from '../commands/wait.js'
import type { Outcome } from '../outcome.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'
import { isTask, manifestsIn, toItems } from './items.js'
import { existing, FAILED_AFTERWARDS, readRevisions } from './revisions.js'
import { maskEnvValues } from './values.js'

export async function chartHistory(session: Session): Promise<Outcome> {
  const revisions = await readRevisions(session)
  existing(session, revisions)
  const history = revisions.map((revision): PastDeploy => {
    maskEnvValues(session, revision)
    const { info, manifest } = contentOf(revision)
    return {
      ...noteOf(revision, session.host.origin?.run),
      number: revision.number,
      time: new Date(info.last_deployed ?? revision.stored.metadata.creationTimestamp ?? 0).toISOString(),
      images: [...new Set(objectsOf(manifestsIn(manifest)).flatMap(imagesOf))],
      result: resultOf(revision, session.cluster.now()),
      restores: restoredBy(revision),
    }
  })
  return { result: 'succeeded', history }
}

async function liveItems(session: Session, latest: Revision): Promise<Item[]> {
  maskEnvValues(session, latest)
  const { info, manifest } = contentOf(latest)
  const items = await toItems(session, manifestsIn(manifest))
  // After a failed hook, healthy pods would be those of the revision before.
  if (latest.status !== 'deployed' && info.description !== FAILED_AFTERWARDS) {
    const title = `The latest revision, ${latest.number}, is \`${latest.status}\`.`
    throw new Fault({ code: 'helm-failed', title, detail: info.description, remedy: 'Deploy again, or roll back.' })
  }
  const found = await allOrFault(items, async (item) => {
    const live = await readLive(session, item.type, item.object.metadata)
    if (live || isTask(item)) return live ? [{ ...item, object: live }] : []
    throw new Fault({
      code: 'deleted',
      title: 'The release has it, but it does not exist.',
      remedy: 'Deploy again.',
      ...about(item),
    })
  })
  return found.flat()
}

export async function waitForChart(session: Session): Promise<Outcome> {
  const { options, journal, signal } = session
  const read = async (): Promise<Revision> => existing(session, await readRevisions(session))
  let latest = await read()
  if (isPending(latest)) {
    journal.say(`Revision ${latest.number} is ${latest.status}`)
    if (options.command === 'status') return { result: 'progressing' }
    journal.activity = () => `waiting for Helm to finish revision ${latest.number}`
    await pollUntil(async () => !isPending((latest = await read())), signal)
  }
  return wait(session, () => liveItems(session, latest))
}
