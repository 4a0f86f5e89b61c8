import type { Location } from '../model/manifest.js'
import { type KubeObject, labelOf } from '../model/object.js'
import type { Notice, Progress } from '../model/report.js'

/** What a run says as it goes, and keeps for its report. */
export class Journal {
  readonly warnings = new Map<string, Notice>()
  readonly notes = new Map<string, Notice>()
  /** Whether anything has been, or in a plan would be, changed. */
  changed = false
  /** What the run is busy with, for its sign of life and for a deadline that passes meanwhile. */
  activity: () => string = () => 'starting'
  readonly tell: (progress: Progress) => void

  constructor(tell: (progress: Progress) => void) {
    this.tell = tell
  }

  phase(title: string): void {
    this.activity = () => title.toLowerCase()
    this.tell({ type: 'phase', title })
  }

  say(text: string): void {
    this.tell({ type: 'line', text })
  }

  warn(text: string, object?: KubeObject, location?: Location): void {
    keep(this.warnings, text, object, location)
  }

  note(text: string, object?: KubeObject): void {
    keep(this.notes, text, object)
  }
}

function keep(notices: Map<string, Notice>, text: string, object?: KubeObject, location?: Location): void {
  const whole = object ? `${labelOf(object)}: ${text}` : text
  notices.set(whole, { text: whole, location })
}
