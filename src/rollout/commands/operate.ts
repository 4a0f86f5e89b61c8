// `promote`, `abort`, `retry`, `sync`, `rollback` and `restart`: plan for every target, write each patch once, await the outcome.
import { randomUUID } from 'node:crypto'
import { refOf } from '../../model/object.js'
import { capitalize } from '../../model/words.js'
import type { Request } from '../../operations/operation.js'
import { objectsOf } from '../../plan/item.js'
import { withVerify } from '../checks/verify-step.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { planWhenObserved } from '../load/live/operations.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { clearTrials, findTrials } from '../strategy/find.js'
import { imageCheck } from './wait.js'

export async function operate(session: Session): Promise<Outcome> {
  const { options, journal } = session
  const command = options.command as Request['command']
  const operation = { command, id: randomUUID(), revision: options.revision, now: () => session.cluster.now() }
  journal.phase(`${capitalize(command)} and wait`)
  const { items: named, plans: operations } = await planWhenObserved(session, operation)
  const items = operations.map(({ item }) => item)
  const rolls = command === 'rollback' || command === 'restart'
  const trials = rolls ? await findTrials(session, objectsOf(items).map(refOf)) : []
  const steps: PlanStep[] = [
    { type: 'check', run: () => clearTrials(session, trials, command === 'restart') },
    { type: 'patch', operations },
    { type: 'wait', items, operation, unsticks: command === 'rollback' || command === 'abort' },
    ...(command === 'sync' ? [imageCheck()] : []),
  ]
  return (await execute(session, { steps: withVerify(options, named, steps), items, templates: named })).outcome
}
