// The step of a plan in which Helm runs.
import { sleep } from '../../cluster/abort.js'
import { STATELESS } from '../../health/rules.js'
import { idOf, isBuiltIn } from '../../model/object.js'
import type { Item, Previewed } from '../../plan/item.js'
import type { Removal } from '../../plan/removal.js'
import { hookEventsOf } from '../../projects/helm/annotations.js'
import type { Lock } from '../../projects/helm/labels.js'
import { contentOf, type HelmRelease, revisionOf } from '../../projects/helm/storage.js'
import type { ProgramStep } from '../execute/plan.js'
import { RunState } from '../execute/state.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { followWrites, watchQuietly } from './follow.js'
import { failAs, Helm } from './helm.js'
import { type Action, hooksFor, isTask, itemsOfRelease } from './items.js'
import type { Locator } from './locate.js'
import { asCreated } from './preview.js'
import { lockSelector, ownRevision, storageType } from './revisions.js'

/** Helm sees a failed hook when we do, and then needs a moment to follow its delete policy. */
const AFTER_FAILED_HOOK_MS = 10_000
/** Our deadline must pass before Helm's, since we can say more. */
const TIMEOUT_MARGIN_MS = 15_000

export interface Foreseen {
  ordinary: Previewed[]
  /** Those of this action. */
  hooks: Previewed[]
}

export interface HelmRun extends Foreseen {
  helm: Helm
  action: Action
  args: string[]
  /** What becomes of the objects that the release loses. */
  removal: Removal
  /** Whether Helm waits for the objects to be ready. */
  waits?: boolean
  /** For a run that makes a revision: its label, the render that `ordinary` and `hooks` are from, and its lines. */
  lock?: Lock
  release?: HelmRelease
  locator?: Locator
}

/** Helm renders again, and a template may name an object at random. */
async function asStored(session: Session, run: HelmRun, stored: HelmRelease): Promise<Foreseen> {
  const textOf = (release?: HelmRelease): string =>
    [release?.manifest, ...(release?.hooks ?? []).map(({ manifest }) => manifest)].join()
  if (textOf(stored) === textOf(run.release)) return run
  const { ordinary, hooks } = await itemsOfRelease(session, stored, run.locator)
  const matched = (items: Item[], foreseen: Previewed[]): Previewed[] => {
    const byId = new Map(foreseen.map((item) => [idOf(item.object), item]))
    return items.map((item) => byId.get(idOf(item.object)) ?? asCreated(item))
  }
  return { ordinary: matched(ordinary, run.ordinary), hooks: matched(hooksFor(hooks, run.action), run.hooks) }
}

/** Notes each object as it is now that Helm has ended, and returns those that exist. */
async function noteWritten(session: Session, state: RunState, items: Previewed[]): Promise<Item[]> {
  const { journal } = session
  const replies = await Promise.all(items.map(({ type, object }) => readLive(session, type, object.metadata)))
  return items.filter((item, index) => {
    const reply = replies[index]
    if (!reply) return void journal.warn('It was gone by the time Helm had ended.', item.object)
    state.applied.set(item, { item, reply })
    if (item.change !== 'unchanged') journal.say(`${journal.nameOf(item.object)} ${item.change}`)
    return true
  })
}

export function helmStep(title: string, run: HelmRun): ProgramStep {
  const { helm, action, lock, removal } = run
  const start: ProgramStep['start'] = (outer, state, follow) => {
    const over = new AbortController()
    const session = { ...outer, signal: AbortSignal.any([outer.signal, over.signal]) }
    const { journal, options } = session
    journal.activity = () => `waiting for Helm to finish its ${action}`

    const since = session.cluster.now()
    let actual: Promise<Foreseen> | undefined
    const begin = async (stored?: HelmRelease): Promise<Foreseen> => {
      const { ordinary, hooks } = stored ? await asStored(session, run, stored) : run
      journal.changed ||=
        hooks.length + removal.going.length > 0 || ordinary.some(({ change }) => change !== 'unchanged')
      const tasks = hooks.filter(isTask)
      state.items = [...ordinary, ...tasks]
      const awaited = ordinary.filter(({ object, rule }) => run.waits && isBuiltIn(object) && rule !== STATELESS)
      const first = hooksFor(tasks, action, ['pre'])
      followWrites(session, { tasks, first, ordinary: awaited, since }, (item, reply) => {
        state.applied.set(item, { item, reply })
        follow(item)
      })
      return { ordinary, hooks }
    }
    const followRevision = async (own: Lock): Promise<void> => {
      const scope = { namespace: session.namespace, labelSelector: lockSelector(session, own) }
      watchQuietly(session, await storageType(session), scope, (stored) => {
        const revision = revisionOf(stored)
        if (revision.number >= own.number) void (actual ??= begin(contentOf(revision))).catch(() => undefined)
      })
    }

    const runHelm = async (): Promise<Item[]> => {
      if (lock) await followRevision(lock)
      else actual = begin()
      const timeout = `--timeout=${Math.ceil((options.timeout + TIMEOUT_MARGIN_MS) / 1000)}s`
      await helm.run([...run.args, timeout], session.signal).catch(
        failAs({
          code: 'helm-failed',
          title: `Helm's ${action} failed.`,
          remedy: "Correct what Helm's message names.",
        }),
      )
      const revision = lock && !actual ? await ownRevision(session, lock) : undefined
      const { ordinary } = await (actual ??= begin(revision && contentOf(revision)))
      // Helm has forgotten what it kept, so no annotation will let that go.
      state.removals.push({ ...removal, kept: removal.kept.map((each) => ({ ...each, until: undefined })) })
      for (const { object } of removal.going) journal.say(`${journal.nameOf(object)} deleted`)
      return noteWritten(session, state, ordinary)
    }
    const ended = runHelm().finally(() => over.abort())
    const settled = Promise.allSettled([ended])
    const stop = async (): Promise<void> => {
      const hasFailedTask = state.waited?.roots.some(
        ({ object, health }) => health.state === 'failed' && hookEventsOf(object).length > 0,
      )
      if (hasFailedTask) await sleep(AFTER_FAILED_HOOK_MS, session.signal).catch(() => undefined)
      over.abort()
      await settled
    }
    return { ended, stop }
  }
  return { type: 'program', title, start, unsticks: action === 'rollback', passesPause: action === 'rollback' }
}
