// The real writes.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, isStatus } from '../../cluster/api.js'
import { allOrFault } from '../../model/fault.js'
import { fieldsOf } from '../../model/managed-fields.js'
import { displayName, idOf, type KubeObject } from '../../model/object.js'
import { hasLanded } from '../../plan/classify.js'
import type { Previewed } from '../../plan/item.js'
import { managersOf } from '../../plan/managers.js'
import { inTiers } from '../../plan/order.js'
import { planTakeover } from '../../plan/takeover.js'
import { knownKind } from '../../projects/projects.js'
import { retryOnConflict } from '../conflicts.js'
import { faultOf } from '../prepare/dry-run.js'
import { readLive, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { deleteForReplacement } from './replace.js'
import { RunState } from './state.js'

const TAKE_UP_MS = 10_000

async function claimFields(session: Session, item: Previewed): Promise<void> {
  const { cluster, signal } = session
  const claim = async (live: KubeObject | undefined): Promise<void> => {
    const managedFields = live && planTakeover(live, item)
    if (!managedFields) return
    const body = { metadata: { resourceVersion: live.metadata.resourceVersion, managedFields } }
    const landed = (now: KubeObject): boolean =>
      managedFields.every((entry) => managersOf(now).some((each) => isDeepStrictEqual(fieldsOf(each), fieldsOf(entry))))
    await cluster.patch(item.type, live.metadata, { format: 'merge', body }, { signal, landed }).catch(unlessGone)
  }
  await retryOnConflict(item.live, claim, () => readLive(session, item.type, item.object.metadata))
}

async function apply(session: Session, state: RunState, planned: Previewed): Promise<void> {
  const { cluster, signal, journal } = session
  const item = state.latest(planned)
  try {
    await (item.replaces ? deleteForReplacement(session, item) : claimFields(session, item))
    // Noted first, since the deadline may cut off the reply to a write that has arrived.
    state.applied.set(planned, { item })
    const { object } = await cluster.apply(item.type, item.object, { signal, landed: (now) => hasLanded(item, now) })
    state.applied.set(planned, { item, reply: object })
  } catch (error) {
    throw error instanceof ApiError ? await faultOf(session, item, error) : error
  }
  if (item.change === 'unchanged') return
  journal.changed = true
  journal.say(`${journal.nameOf(item.object)} ${item.change}`)
}

/** A controller stages a workload's change only once it has taken that up, a moment after it is told to. */
async function awaitTakeUp(
  session: Session,
  { object: stager }: Previewed,
  unwritten: () => Previewed[],
): Promise<void> {
  const known = knownKind(stager)
  const ref = known.staged?.(stager)
  const workload = ref && unwritten().find(({ object, live }) => live && idOf(object) === idOf(ref))
  if (!workload) return
  const { type, object } = workload
  const isTakenUp = async (): Promise<boolean> =>
    known.hasTakenUp?.((await readLive(session, type, object.metadata)) ?? object) ?? true
  await pollUntil(isTakenUp, budget(TAKE_UP_MS, session.signal)).catch((error: unknown) => {
    if (session.signal.aborted || isStatus(error, 403)) throw error
    session.journal.warn(`${displayName(stager)} has not taken it up, so this change is not staged.`, object)
  })
}

export async function applyInTiers(session: Session, state: RunState, items: Previewed[]): Promise<void> {
  const unwritten = (): Previewed[] => items.filter((item) => state.latest(item).needsWrite && !state.applied.has(item))
  for (const tier of inTiers(unwritten())) {
    await allOrFault(tier, (item) => apply(session, state, item))
    await Promise.all(tier.filter(({ live }) => !live).map((item) => awaitTakeUp(session, item, unwritten)))
  }
}
