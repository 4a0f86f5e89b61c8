// Reading events, in their old and their new form.
import type { Event } from '../model/kinds.js'

/** By the cluster's clock, in epoch milliseconds. */
export function lastSeen(event: Event): number {
  return Date.parse(event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime ?? '') || 0
}

export function timesSeen(events: Event[]): number {
  return events.reduce((sum, event) => sum + (event.series?.count ?? event.count ?? 1), 0)
}

export function oldestFirst(events: Event[]): Event[] {
  return events.toSorted((a, b) => lastSeen(a) - lastSeen(b))
}

/** The pattern is tried on `REASON: MESSAGE`. */
export function matching(events: Event[], pattern: RegExp): Event[] {
  return events.filter((event) => pattern.test(`${event.reason}: ${event.message}`))
}

export function latest(events: Event[], pattern: RegExp): Event | undefined {
  return matching(events, pattern).at(-1)
}

export function aboutContainer(events: Event[], name: string | undefined): Event[] {
  return events.filter((event) => event.involvedObject.fieldPath?.endsWith(`{${name}}`))
}
