// Writes only what the deferred items need, such as their CRD, and then dry-runs them.
import type { Previewed } from '../../plan/item.js'
import { inTiers } from '../../plan/order.js'
import { curesOf } from '../prepare/deferred.js'
import { assertWritable, preview } from '../prepare/preview.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'
import { applyInTiers } from './apply.js'
import type { ValidateStep } from './plan.js'
import { RunState } from './state.js'

/** A new kind, a new namespace's ServiceAccount or a raised quota takes a moment to be in force. */
const IN_FORCE_WITHIN_MS = 10_000
/** A changed schema, class or policy takes a moment too, but a refusal after one is more often final. */
const NOTICED_WITHIN_MS = 2000

function retryForMs({ refusal }: Previewed, cures: Previewed[]): number {
  if (!refusal) return 0
  if (refusal.code === 404 || /serviceaccount "default" not found|exceeded quota/.test(refusal.message ?? ''))
    return IN_FORCE_WITHIN_MS
  return cures.some(({ object, live }) => live ?? object.kind !== 'Namespace') ? NOTICED_WITHIN_MS : 0
}

type Deferred = ValidateStep['deferred']

/** Those of `asked` whose latest refusal a further write may still lift, with those writes. */
function stillDeferred(state: RunState, asked: Deferred, items: Previewed[]): Deferred {
  const planned = new Map(items.map((item) => [state.current(item), item]))
  const plannedOf = (item: Previewed): Previewed => planned.get(item) ?? item
  const current = [...planned.keys()]
  const cures = curesOf(
    current.filter((item) => asked.has(plannedOf(item))),
    current,
  )
  return new Map([...cures].map(([item, found]) => [plannedOf(item), found.map(plannedOf)]))
}

/** Writes the first tier of what `asked` waits for, and checks `asked` again. Returns those that must wait for more. */
async function cureAndCheck(session: Session, state: RunState, asked: Deferred, items: Previewed[]): Promise<Deferred> {
  const [cures = []] = inTiers([...new Set([...asked.values()].flat())].filter((item) => !asked.has(item)))
  await applyInTiers(session, state, cures)
  const since = session.elapsed()
  let waiting: Deferred = new Map()
  let unchecked = [...asked.keys()]
  await pollUntil(async () => {
    // They are read again too: under a version that was not served, an object that exists was not found.
    await Promise.all(unchecked.map(async (item) => state.revise(item, await preview(session, state.latest(item)))))
    // With nothing to write, they only wait for each other.
    if (cures.length > 0) waiting = stillDeferred(state, asked, items)
    const waitedMs = session.elapsed() - since
    unchecked = unchecked.filter(
      (item) => !waiting.has(item) && waitedMs < retryForMs(state.latest(item), asked.get(item) ?? []),
    )
    return unchecked.length === 0
  }, session.signal)
  await assertWritable(
    session,
    [...asked.keys()].flatMap((item) => (waiting.has(item) ? [] : [state.latest(item)])),
  )
  return waiting
}

export async function validate(session: Session, state: RunState, { deferred, items }: ValidateStep): Promise<void> {
  for (let waiting = deferred; waiting.size > 0;) waiting = await cureAndCheck(session, state, waiting, items)
}
