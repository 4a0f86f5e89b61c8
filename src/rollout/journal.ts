import type { Location } from '../model/manifest.js'
import { displayName, type KubeObject } from '../model/object.js'
import type { Notice, Progress, Report } from '../model/report.js'

/** What a run says as it goes, and keeps for its report. */
export class Journal {
  readonly warnings = new Map<string, Notice>()
  readonly notes = new Map<string, Notice>()
  /** Whether anything has been, or in a plan would be, changed. */
  changed = false
  /** The commit of the last good deploy, where that is known. */
  liveCommit?: string
  record?: Report['record']
  /** What the run is doing, for the heartbeat line and for the message of a timeout. */
  activity: () => string = () => 'starting'
  private readonly namespaces = new Set<string>()

  constructor(readonly tell: (progress: Progress) => void) {}

  /** Notes their namespaces, for `nameOf`. */
  meet(objects: KubeObject[]): void {
    for (const { metadata } of objects) if (metadata.namespace) this.namespaces.add(metadata.namespace)
  }

  /** `Deployment/web`, or `Deployment/web in shop` once the run has met more than one namespace. */
  nameOf(object: KubeObject, name = displayName(object)): string {
    const { namespace } = object.metadata
    return namespace && this.namespaces.size > 1 ? `${name} in ${namespace}` : name
  }

  phase(title: string): void {
    this.activity = () => title.toLowerCase()
    this.tell({ type: 'phase', title })
  }

  say(text: string): void {
    this.tell({ type: 'line', text })
  }

  warn(text: string, object?: KubeObject, location?: Location): void {
    this.keep(this.warnings, text, object, location)
  }

  note(text: string, object?: KubeObject): void {
    this.keep(this.notes, text, object)
  }

  private keep(notices: Map<string, Notice>, text: string, object?: KubeObject, location?: Location): void {
    const whole = object ? `${this.nameOf(object)}: ${text}` : text
    notices.set(whole, { text: whole, location })
  }
}
