// Keeps a few watches for each kind and namespace that cover what the rules need.
import { ApiError, type Watch } from '../../cluster/api.js'
import type { Interest } from '../../model/health.js'
import { type GroupKind, groupKindOf, type ResourceType } from '../../model/object.js'
import type { Session } from '../session.js'
import { contains, covers, scopesFor, selectorsOf, type WatchScope } from './scopes.js'
import { listKeyOf, Store } from './store.js'

interface Running {
  scope: WatchScope
  stop: AbortController
  state: 'listing' | 'listed' | 'refused'
  watch?: Watch
  lastError?: Error
}

interface WatchedKind {
  groupKind: GroupKind
  namespace?: string
  interests: Map<string, Interest>
  running: Running[]
  replanning: boolean
}

export interface WatchListener {
  /** A first list has arrived, or been refused. */
  onSettled(): void
  onFailed(error: unknown): void
}

export class Watches<Reader> {
  private readonly kinds = new Map<string, WatchedKind>()
  private readonly types = new Map<GroupKind, ResourceType>()
  private readonly satisfied = new Set<string>()
  private stopped = false

  constructor(
    private readonly session: Session,
    private readonly store: Store<Reader>,
    private readonly listener: WatchListener,
  ) {}

  /** So that a kind is watched in the version in which it was written. */
  useType(type: ResourceType): void {
    this.types.set(groupKindOf(type), type)
  }

  typeOf(groupKind: GroupKind): ResourceType | undefined {
    return this.types.get(groupKind)
  }

  /** Starts what is missing. True once all of them are listed, or refused. */
  want(interests: Interest[]): boolean {
    return interests.map((interest) => this.wantOne(interest)).every(Boolean)
  }

  private wantOne(interest: Interest): boolean {
    const key = JSON.stringify(interest)
    if (this.satisfied.has(key)) return true
    const { groupKind, namespace } = interest
    const name = listKeyOf(groupKind, namespace)
    const watched: WatchedKind = this.kinds.get(name) ?? {
      groupKind,
      namespace,
      interests: new Map(),
      running: [],
      replanning: false,
    }
    this.kinds.set(name, watched)
    watched.interests.set(key, interest)
    const covering = watched.running.filter(({ scope }) => covers(scope, interest))
    if (covering.length === 0 && !watched.replanning) {
      watched.replanning = true
      this.replan(watched).catch((error: unknown) => this.listener.onFailed(error))
    }
    if (covering.some(({ state }) => state !== 'listing')) this.satisfied.add(key)
    return this.satisfied.has(key)
  }

  /** Runs after the current batch, so that the interests of all objects become one watch. */
  private async replan(watched: WatchedKind): Promise<void> {
    const { cluster, signal } = this.session
    const type = await (this.types.get(watched.groupKind) ??
      cluster.discovery.preferred(watched.groupKind, signal).catch(() => undefined))
    watched.replanning = false
    if (this.stopped) return
    if (type) this.useType(type)
    const scopes = scopesFor([...watched.interests.values()], watched.groupKind === 'Pod')
    const same = (a: WatchScope, b: WatchScope): boolean => JSON.stringify(a) === JSON.stringify(b)
    const retired = watched.running.filter((running) => !scopes.some((scope) => same(scope, running.scope)))
    watched.running = scopes.map(
      (scope) => watched.running.find((running) => same(scope, running.scope)) ?? this.start(watched, type, scope),
    )
    for (const { stop } of retired) stop.abort()
    if (!type) this.listener.onSettled()
  }

  private start(watched: WatchedKind, type: ResourceType | undefined, scope: WatchScope): Running {
    const running: Running = { scope, stop: new AbortController(), state: type ? 'listing' : 'refused' }
    if (!type) return running
    const settle = (state: Running['state']): void => {
      running.state = state
      this.listener.onSettled()
    }
    running.watch = this.session.cluster.watch(
      type,
      { namespace: type.namespaced ? watched.namespace : undefined, ...selectorsOf(scope) },
      {
        onList: (items, version) => {
          const inScope = (object: (typeof items)[number]): boolean => contains(scope, object)
          this.store.replace(
            listKeyOf(watched.groupKind, watched.namespace),
            items,
            version,
            inScope,
            running.state === 'listing',
          )
          settle('listed')
        },
        onChange: (object, deleted) => (deleted ? this.store.remove(object) : this.store.put(object)),
        onRefused: (error) => {
          this.reportForbidden(type, watched, error)
          settle('refused')
        },
        onStale: (error) => (running.lastError = error),
        onFailed: (error) => this.listener.onFailed(error),
      },
      running.stop.signal,
    )
    return running
  }

  private reportForbidden(
    { plural, namespaced }: ResourceType,
    { namespace }: WatchedKind,
    { status }: ApiError,
  ): void {
    if (status.code !== 403) return
    const text = `Could not see \`${plural}\`${namespaced ? ` in namespace \`${namespace}\`` : ''}: listing them is forbidden. The report may say less.`
    if (namespaced) this.session.journal.warn(text)
    else this.session.journal.note(text)
  }

  private all(): Running[] {
    return [...this.kinds.values()].flatMap(({ running }) => running)
  }

  isRefused(groupKind: GroupKind, namespace: string | undefined): boolean {
    return this.kinds.get(listKeyOf(groupKind, namespace))?.running.some(({ state }) => state === 'refused') ?? false
  }

  isListing(): boolean {
    return (
      [...this.kinds.values()].some(({ replanning }) => replanning) ||
      this.all().some(({ state }) => state === 'listing')
    )
  }

  lastError(): Error | undefined {
    return this.all().find(({ lastError }) => lastError)?.lastError
  }

  /** Lists everything afresh. Rejects if it cannot. */
  async refresh(signal: AbortSignal): Promise<void> {
    await Promise.all(this.all().map(async ({ state, watch }) => state === 'refused' || watch?.refresh(signal)))
  }

  stop(): void {
    this.stopped = true
    for (const { stop } of this.all()) stop.abort()
  }
}
