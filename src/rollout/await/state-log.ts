// Prints a line when an object's state changes, and at most one a second for the same state.
import { NOT_OBSERVED } from '../../health/workload.js'
import type { Session } from '../session.js'
import { isDone, type Subject } from './subject.js'

const LINE_EVERY_MS = 1000

export class StateLog {
  private readonly printed = new Map<Subject, { state: string; message: string; at: number }>()
  private readonly heldBack = new Set<Subject>()

  constructor(private readonly session: Session) {}

  print(subject: Subject): void {
    const { elapsed, journal, masker } = this.session
    const { state, message, groups } = subject.health
    const last = this.printed.get(subject)
    this.heldBack.delete(subject)
    const doneOnArrival = !last && isDone(subject) && !groups
    if (doneOnArrival || message === NOT_OBSERVED || last?.message === message) return
    if (last?.state === state && elapsed() - last.at < LINE_EVERY_MS) {
      this.heldBack.add(subject)
      return
    }
    this.printed.set(subject, { state, message, at: elapsed() })
    journal.say(`${journal.nameOf(subject.object, subject.object.metadata.name)}: ${masker.mask(message, 'cluster')}`)
  }

  /** Prints the lines that were held back, if their time has come. */
  flush(): void {
    for (const subject of [...this.heldBack]) this.print(subject)
  }
}
