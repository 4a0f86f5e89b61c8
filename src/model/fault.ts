import type { Cause } from './report.js'

/** Ends a run for reasons that its user can act on. Any other error is our own bug. */
export class Fault extends Error {
  readonly causes: Cause[]

  constructor(causes: Cause | Cause[]) {
    const all = [causes].flat()
    super(all.map((cause) => cause.title).join('\n'))
    this.causes = all
  }
}

export function badInput(title: string, remedy: string): Fault {
  return new Fault({ code: 'invalid-input', title, remedy })
}
