// The objects that a run awaits, each kept judged as the store changes.
import { diagnosisNeeds, warningsIn } from '../../diagnosis/diagnose.js'
import { unjudged } from '../../health/rules.js'
import { ANNOTATIONS } from '../../model/annotations.js'
import type { View } from '../../model/health.js'
import { annotationOf, displayName, groupKindOf, idOf, isObserved, type Ref } from '../../model/object.js'
import { podsIn, readySince } from '../../model/pods.js'
import { ruleFor } from '../../projects/projects.js'
import type { Session } from '../session.js'
import { assess, currentOf } from './assess.js'
import { KindFactsReader } from './kind-facts.js'
import { withOwnLiveness } from './liveness.js'
import { updatesWorkingRelease } from './pending.js'
import { needsRefresh, requestRefresh } from './refresh.js'
import { selfInterest } from './scopes.js'
import { type Clocks, Stability } from './stability.js'
import { Store } from './store.js'
import { type Awaited, isDone, newSubject, type Subject } from './subject.js'
import { Watches } from './watches.js'

export interface TrackerListener {
  /** There is something new to judge. */
  onDirty(): void
  onJudged(subject: Subject): void
  onFailed(error: unknown): void
}

export class Tracker {
  readonly roots: Subject[] = []
  readonly store = new Store<Subject>((subject) => this.markDirty(subject))
  readonly watches: Watches<Subject>
  readonly stability: Stability
  /** Whether to watch what only a diagnosis needs. */
  private diagnosing = false
  private release = { roots: 0, isUpdate: false }
  private readonly byId = new Map<string, Subject>()
  private readonly dirty = new Set<Subject>()
  private readonly judged = new Set<Subject>()
  private readonly dropped = new Set<Subject>()
  private readonly refreshing = new Set<Subject>()
  private readonly kinds: KindFactsReader
  private readonly rechecks = new Map<Subject, number>()
  private readonly clocks: Clocks

  constructor(
    private readonly session: Session,
    private readonly listener: TrackerListener,
  ) {
    this.clocks = { elapsed: session.elapsed, clusterNow: () => session.cluster.now() }
    this.kinds = new KindFactsReader(session, (id) => this.byId.has(id))
    this.stability = new Stability(session.options.stableFor, this.clocks, session.options.command === 'status')
    this.watches = new Watches(session, this.store, {
      onSettled: () => {
        for (const subject of this.byId.values()) if (subject.blocked) this.dirty.add(subject)
        listener.onDirty()
      },
      onFailed: (error) => listener.onFailed(error),
    })
  }

  private markDirty(subject: Subject): void {
    this.dirty.add(subject)
    this.listener.onDirty()
  }

  /** Starts the watches that these will need, so that they are in place before the first write. */
  prepare(targets: Pick<Awaited, 'object' | 'type' | 'rule'>[]): void {
    const view = this.store.view()
    for (const { object, type, rule } of targets) {
      this.watches.useType(type)
      const needs = rule.needs?.(object, view) ?? []
      if (needs.length > 0 || groupKindOf(object) === 'Pod') this.watches.want([selfInterest(object), ...needs])
    }
  }

  private register(awaited: Awaited, isPart: boolean): Subject {
    const { object, written } = awaited
    const subject = newSubject(awaited, isPart, this.clocks)
    this.byId.set(idOf(object), subject)
    this.watches.useType(awaited.type)
    this.store.put(object, !written)
    if (needsRefresh(this.session, awaited))
      this.refresh(subject).catch((error: unknown) => this.listener.onFailed(error))
    this.markDirty(subject)
    return subject
  }

  private async refresh(subject: Subject): Promise<void> {
    this.refreshing.add(subject)
    subject.pinned = await requestRefresh(this.session, subject.awaited)
    this.store.put(subject.pinned)
    this.refreshing.delete(subject)
    this.markDirty(subject)
  }

  private async readKindFacts(subject: Subject): Promise<void> {
    subject.kindFacts = await this.kinds.factsFor(subject.awaited)
    this.markDirty(subject)
  }

  add(awaited: Awaited): Subject {
    const subject = this.register(awaited, awaited.isFollowed ?? false)
    this.roots.push(subject)
    return subject
  }

  /** Stops awaiting the roots that match. */
  drop(matches: (subject: Subject) => boolean): void {
    for (const subject of this.roots.filter(matches)) {
      this.roots.splice(this.roots.indexOf(subject), 1)
      this.byId.delete(idOf(subject.object))
      this.rechecks.delete(subject)
      this.dropped.add(subject)
      this.release.roots = 0
    }
  }

  /** The roots and, through them, their parts. */
  active(): Subject[] {
    if (this.byId.size === this.roots.length) return this.roots
    const all = new Set(this.roots)
    for (const subject of all) for (const part of subject.parts) all.add(part)
    return [...all]
  }

  startDiagnosing(): void {
    if (this.diagnosing) return
    this.diagnosing = true
    for (const subject of this.active()) if (!isDone(subject)) this.dirty.add(subject)
  }

  /** Returns whether every part is registered, or cannot be read. */
  private findParts(subject: Subject, refs: Ref[], view: View): boolean {
    const listed = this.watches.want(refs)
    const found = refs.map((ref) => {
      const [object, type] = [view.get(ref), this.watches.typeOf(ref.groupKind)]
      if (!object || !type) return undefined
      const rule = annotationOf(object, ANNOTATIONS.wait) === 'false' ? unjudged('not awaited') : ruleFor(object)
      return this.byId.get(idOf(ref)) ?? this.register({ object, type, rule }, true)
    })
    subject.parts = found.filter((part) => part !== undefined).filter((part) => part !== subject)
    const unseen = refs.filter((ref, index) => listed && !found[index] && !view.sees(ref.groupKind, ref.namespace))
    for (const ref of unseen)
      this.session.journal.note(`${displayName(ref)} could not be read, so it was not judged.`, subject.object)
    return listed
  }

  private judge(subject: Subject): void {
    const view = this.store.view(subject)
    const { options, elapsed } = this.session
    const context = {
      view,
      lastState: (uid?: string) => this.store.lastState(uid),
      stability: this.stability,
      clocks: this.clocks,
      revision: options.revision,
      deploy: options.command === 'deploy' ? this.release : undefined,
    }
    const { object } = currentOf(subject, context)
    const needs = subject.awaited.rule.needs?.(object, view) ?? []
    if (needs.length > 0) this.watches.want([selfInterest(object)])
    subject.blocked = !this.watches.want(needs) || this.refreshing.has(subject)
    if (subject.blocked) {
      subject.health = { ...subject.health, state: 'progressing' }
      return
    }
    if (isObserved(object)) subject.observed ??= object
    const isFirstLook = !this.judged.has(subject)
    this.judged.add(subject)
    Object.assign(subject, assess(subject, context))

    const { health } = subject
    if (health.needsKindFacts) {
      subject.blocked = true
      this.readKindFacts(subject).catch((error: unknown) => this.listener.onFailed(error))
      return
    }
    const pods = podsIn(health.groups, 'new')
    const upAt = (): number => (isFirstLook ? Math.max(0, ...pods.map(readySince)) : this.clocks.clusterNow())
    subject.upAt = subject.isUp ? (subject.upAt ?? upAt()) : undefined
    // A liveness probe's failures show only as events.
    const needsEvents = options.stableFor !== 0 && pods.length > 0 && withOwnLiveness(object, pods[0]).length > 0
    const hasEvents = !needsEvents || this.watches.want([warningsIn(object.metadata.namespace)])
    if (!this.findParts(subject, health.parts ?? [], view) || !hasEvents) {
      subject.blocked = true
      subject.health = { ...health, state: 'progressing' }
    }
    // An object that is done at once and runs no pods, such as a Service, is not watched.
    if (!isDone(subject) || health.groups || health.warnings?.length) this.watches.want([selfInterest(object)])
    if (!isDone(subject) && this.diagnosing) this.watches.want(diagnosisNeeds(object, health))
    subject.readyMs = isDone(subject) ? (subject.readyMs ?? elapsed()) : undefined
    if (Number.isFinite(health.recheckInMs)) this.rechecks.set(subject, elapsed() + (health.recheckInMs ?? 0))
    else this.rechecks.delete(subject)
    this.listener.onJudged(subject)
  }

  /** Judges the subjects that have changed or are due a recheck. Returns when the next recheck is due, by our clock. */
  judgeTouched(): number {
    const now = this.session.elapsed()
    if (this.release.roots < this.roots.length) {
      const isUpdate = updatesWorkingRelease(this.roots.map(({ awaited }) => awaited))
      if (isUpdate !== this.release.isUpdate) for (const subject of this.roots) this.dirty.add(subject)
      this.release = { roots: this.roots.length, isUpdate }
    }
    for (const [subject, at] of this.rechecks) if (at <= now) this.dirty.add(subject)
    for (const subject of this.dirty) {
      this.dirty.delete(subject)
      if (!this.dropped.has(subject)) this.judge(subject)
    }
    return [...this.rechecks.values()].reduce((first, at) => Math.min(first, at), Infinity)
  }

  /** With the right to get an object but not to list its kind, the only way is to ask again. */
  async rereadUnwatched(signal: AbortSignal): Promise<void> {
    const unwatched = this.roots.filter((subject) =>
      this.watches.isRefused(groupKindOf(subject.object), subject.object.metadata.namespace),
    )
    await Promise.all(
      unwatched.map(async ({ awaited, object }) => {
        const live = await this.session.cluster.get(awaited.type, object.metadata, signal)
        if (live) this.store.put(live)
        else this.store.remove(object)
      }),
    )
  }
}
