// A plan is a value: `plan` prints it, and the executor runs its steps in order.
import type { Expectation } from '../../model/health.js'
import type { Item, Previewed } from '../../plan/item.js'
import type { Removal } from '../../plan/removal.js'
import type { PlannedOperation } from '../load/live/operations.js'
import { Inventory } from '../release/inventory.js'
import type { RemovalScope } from '../release/removal.js'
import type { Session } from '../session.js'
import { RunState } from './state.js'

interface Titled {
  /** Starts a section of the log. */
  title?: string
}

/** Writes the items that need it, tier by tier. */
export interface ApplyStep extends Titled {
  type: 'apply'
  items: Previewed[]
  /** For items whose dry run the earlier steps have outdated: gives each one's new version. */
  revise?: (session: Session, state: RunState) => Promise<Map<Previewed, Previewed>>
}

/** Writes what the deferred items wait for, and dry-runs them. */
export interface ValidateStep extends Titled {
  type: 'validate'
  deferred: Map<Previewed, Previewed[]>
  /** All that may be written for them. */
  items: Previewed[]
}

/** Sends the guarded patches of `promote`, `abort` and their like. */
export interface PatchStep extends Titled {
  type: 'patch'
  operations: PlannedOperation[]
}

/** Waits until these, and all that earlier steps awaited, are done. Any other result ends the plan. */
export interface WaitStep extends Titled {
  type: 'wait'
  items: Item[]
  /** Judges once, without waiting. */
  once?: boolean
  operation?: Expectation['operation']
  /** Whether the plan goes on at a pause. */
  passesPause?: boolean
  /** Where a pause ends the plan here, these run in place of the rest. */
  atPause?: PlanStep[]
  /** Later steps do not wait for these again, so they may be deleted. */
  transient?: boolean
  /** For a rollback or an abort: deletes the broken pod that blocks a StatefulSet. */
  unsticks?: boolean
}

/** Another program, while it writes. */
export interface Writer {
  /** Gives the items to await, each of them noted in the state as applied. Rejects with the program's Fault. */
  ended: Promise<Item[]>
  /** Ends it early, and leaves nothing that would block its next run. */
  stop(): Promise<void>
}

/** Lets another program write, judges what it passes to `follow` meanwhile, and then awaits what it wrote. */
export interface ProgramStep extends Titled, Pick<WaitStep, 'passesPause' | 'atPause' | 'unsticks'> {
  type: 'program'
  start: (session: Session, state: RunState, follow: (item: Item) => void) => Writer
}

/** Anything else. It throws a Fault to end the plan. */
export interface CheckStep extends Titled {
  type: 'check'
  run: (session: Session, state: RunState) => Promise<unknown>
}

/** Deletes those of the candidates that may go. They are judged when the step runs. */
export interface DeleteStep extends Titled {
  type: 'delete'
  scope: RemovalScope
  /** How they were judged when the plan was made. */
  foreseen?: Removal
  until: 'asked' | 'gone'
}

export type PlanStep = ApplyStep | ValidateStep | PatchStep | WaitStep | ProgramStep | CheckStep | DeleteStep

export interface Plan {
  steps: PlanStep[]
  /** The objects that the report lists, and whose lines it points to. */
  items: Item[]
  /** Further objects that may hold their pod templates. */
  templates?: Item[]
  /** Those items that are Jobs and do not run, with the reason. */
  idle?: Map<Item, string>
  /** Where the executor notes what it has written, seen succeed and deleted. */
  inventory?: Inventory
}
