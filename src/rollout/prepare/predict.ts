// Predicts faults before the first write, and ends the run for those whose class says so.
import { about, Fault } from '../../model/fault.js'
import { formatPath } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { envFieldCheck, namedPath } from '../../plan/env-fields.js'
import { asLive, type Item, type Previewed } from '../../plan/item.js'
import { type ClusterReads, Forecast } from '../../predictions/forecast.js'
import { ALREADY_LIVE, isRed, type Prediction } from '../../predictions/prediction.js'
import { predictionsOf, predictLinks } from '../../predictions/predictions.js'
import { doubtedIfUnknown } from '../load/unknown.js'
import type { Session } from '../session.js'
import { openReads } from './cluster-reads.js'

export interface Predictable {
  /** What will be applied, without the Jobs and hooks that do not run. */
  items: Previewed[]
  /** The live objects that will be deleted. */
  pruned?: KubeObject[]
  /** From `readAhead`. */
  reads?: ClusterReads
}

/** Starts the reads that an unchanged release needs. Sent beside the dry runs, they cost no round trip. */
export function readAhead(session: Session, items: Item[]): ClusterReads {
  const reads = openReads(session)
  const asUnchanged = async (): Promise<unknown> => {
    await Promise.resolve()
    const unchanged = items.map((item) => asLive(item, item.object))
    return Promise.all(predictLinks(new Forecast(unchanged, [], reads)))
  }
  // The manifests have not been validated yet. The dry runs report what is wrong with them.
  asUnchanged().catch(() => undefined)
  return reads
}

function causeOf({ about: manifest, problem: { code, title, detail, remedy, field } }: Prediction): Cause {
  return { code, title, detail, remedy, ...about(manifest, field) }
}

/** A password from `env` may hold something like `${X}`, which the warning of a leftover placeholder would quote. */
function mayQuoteEnvValue({ about: { object }, problem: { code, field = [] } }: Prediction): boolean {
  return code === 'invalid-manifest' && envFieldCheck([object])(formatPath(namedPath(object, field)))
}

function warnOf(
  { journal, options }: Session,
  { about: { object, locate }, problem, doubt, certainty }: Prediction,
): void {
  const { title, detail, remedy, field = [] } = problem
  const advice = doubt && doubt !== ALREADY_LIVE ? `Otherwise: ${remedy}` : remedy
  const text = [title, detail && `The server says: ${detail.replace(/\.$/, '')}.`, doubt, advice]
    .filter(Boolean)
    .join(' ')
  journal.warn(text, object, locate(field))
  // Warnings are printed last, but whoever watches a deploy can still create what is missing.
  if (certainty !== 'doubtful' && options.command !== 'plan') journal.say(`Warning: ${journal.nameOf(object)}: ${text}`)
}

/** Throws one Fault with all predictions that are red, and warns of the others. */
export async function predict(session: Session, { items, pruned = [], reads }: Predictable): Promise<void> {
  const found = await predictionsOf(new Forecast(items, pruned, reads ?? openReads(session)))
  const predictions = doubtedIfUnknown(
    found.filter((each) => !mayQuoteEnvValue(each)),
    items,
  )
  session.signal.throwIfAborted()
  for (const each of predictions) if (!isRed(each, session.options)) warnOf(session, each)
  const red = predictions.filter((each) => isRed(each, session.options))
  if (red.length === 0) return
  session.journal.note(
    'This was predicted before the first write. If an earlier step or a controller will cure a fault, annotate its object `rollout-gate/predict: "false"`.',
  )
  throw new Fault(red.map(causeOf))
}
