// Runs a plan, and returns what it wrote beside what was there before.
import { unjudged } from '../../health/rules.js'
import { idOf } from '../../model/object.js'
import { isPreviewed, type Item } from '../../plan/item.js'
import { templateSourceOf } from '../../projects/projects.js'
import { Awaiter } from '../await/awaiter.js'
import type { Awaited, Subject } from '../await/subject.js'
import { conclude } from '../evidence/conclude.js'
import { Evidence } from '../evidence/evidence.js'
import { type Outcome, outcomeOfError } from '../outcome.js'
import type { Session } from '../session.js'
import { applyInTiers } from './apply.js'
import { deleteCandidates } from './delete.js'
import { sendPatches } from './patch.js'
import type { Plan, PlanStep, ProgramStep, WaitStep } from './plan.js'
import { notRun, rowsOf } from './rows.js'
import { RunState } from './state.js'
import { statefulSetUnsticker } from './unstick.js'
import { validate } from './validate.js'

export interface Execution {
  outcome: Outcome
  state: RunState
}

export class Executor {
  private readonly evidence: Evidence
  private readonly awaiter: Awaiter
  private readonly state = new RunState()
  private unstick?: (subject: Subject) => void

  constructor(private readonly session: Session) {
    this.evidence = new Evidence(session)
    this.awaiter = new Awaiter(session, (subject) => {
      this.evidence.notice(subject)
      this.unstick?.(subject)
    })
  }

  /** Opens the watches that these will need, so that they are in place by the time the plan is ready. */
  watch(items: Item[]): void {
    this.awaiter.watch(items)
  }

  close(): void {
    this.awaiter.close()
    this.evidence.stop()
  }

  private awaitedOf(planned: Item, { operation }: Pick<WaitStep, 'operation'>, { idle }: Plan): Awaited {
    const item = this.state.latest(planned)
    const { reply, item: sent } = this.state.applied.get(planned) ?? {}
    const source = templateSourceOf(item.object)
    const template = source && this.evidence.manifests.get(idOf(source))
    const reason = idle?.get(planned)
    const isChanged = sent !== undefined && sent.change !== 'unchanged'
    return {
      object: reply ?? (isPreviewed(item) ? item.live : undefined) ?? item.object,
      type: item.type,
      rule: reason ? unjudged(notRun(reason)) : item.rule,
      // Of the operations, only a rollback and a restart change a spec.
      written: isChanged && (!operation || operation.command === 'rollback' || operation.command === 'restart'),
      grace: item.settings.grace,
      manifests: template ? [item, template] : [item],
      operation,
    }
  }

  private async wait(step: WaitStep, plan: Plan): Promise<void> {
    const { session, state } = this
    this.unstick = step.unsticks ? statefulSetUnsticker(session) : undefined
    const awaited = step.items.map((item) => this.awaitedOf(item, step, plan))
    state.waited = await this.awaiter.wait(awaited, {
      once: step.once,
      transient: step.transient,
      known: state.patched,
    })
    if (state.waited.error) throw state.waited.error
  }

  private async runProgram(step: ProgramStep, plan: Plan): Promise<void> {
    const { session, state, awaiter, evidence } = this
    this.unstick = step.unsticks ? statefulSetUnsticker(session) : undefined
    const writer = step.start(session, state, (item) => {
      evidence.register([item])
      awaiter.follow(this.awaitedOf(item, {}, plan))
    })
    const { result, error } = (state.waited = await awaiter.waitDuring(writer.ended))
    if (result !== 'succeeded' || session.signal.aborted) {
      await writer.stop()
      if (error) throw error
      if (result === 'succeeded' || result === 'paused') session.signal.throwIfAborted()
      return
    }
    const items = await writer.ended.catch(async (failure: unknown) => {
      // An object that has failed says more than the program does.
      state.waited = await awaiter.wait([], { once: true })
      if (state.waited.result !== 'failed') throw failure
    })
    if (!items) return
    awaiter.unfollow()
    evidence.register(items)
    await this.wait({ ...step, type: 'wait', items }, plan)
  }

  private async runStep(step: PlanStep, plan: Plan): Promise<void> {
    const { session, state } = this
    switch (step.type) {
      case 'apply':
        for (const [item, version] of (await step.revise?.(session, state)) ?? []) state.revise(item, version)
        return applyInTiers(session, state, step.items)
      case 'validate':
        return validate(session, state, step)
      case 'patch':
        return sendPatches(session, state, step)
      case 'wait':
        return this.wait(step, plan)
      case 'program':
        return this.runProgram(step, plan)
      case 'check':
        return void (await step.run(session, state))
      case 'delete':
        state.hasBegunDeleting = true
        return void state.removals.push(await deleteCandidates(session, step, plan.inventory))
    }
  }

  private async runSteps(plan: Plan): Promise<void> {
    const { state } = this
    for (const step of plan.steps) {
      if (step.title) this.session.journal.phase(step.title)
      await this.runStep(step, plan)
      // A failure to note this loses nothing: each object also bears the release's mark.
      if (step.type === 'apply' || step.type === 'wait')
        void plan.inventory?.noteProgress(this.session, state).catch(() => undefined)
      if (step.type !== 'wait' && step.type !== 'program') continue
      const result = state.waited?.result
      if (result === 'succeeded' || (result === 'paused' && step.passesPause)) continue
      if (result === 'paused') await this.runSteps({ ...plan, steps: step.atPause ?? [] })
      // Someone may have resumed it meanwhile, but the rest of the plan has not run.
      if (state.waited?.result === 'succeeded') state.waited = { ...state.waited, result: 'paused' }
      return
    }
  }

  /** Never rejects, and closes the executor. */
  async run(plan: Plan): Promise<Execution> {
    const { session, state, evidence } = this
    evidence.register([...(plan.templates ?? []), ...plan.items])
    const ofError = (error: unknown): Outcome => outcomeOfError(session, error)
    const failure = await this.runSteps(plan).then(() => undefined, ofError)
    this.close()
    const judged = state.waited && (await conclude(session, evidence, state.waited).catch(ofError))
    const outcome: Outcome = { result: 'succeeded', ...judged, ...failure, jobLogs: await evidence.jobLogs.all() }
    return { state, outcome: { ...outcome, objects: rowsOf(session, plan, state, judged?.objects ?? []) } }
  }
}

export function execute(session: Session, plan: Plan): Promise<Execution> {
  return new Executor(session).run(plan)
}
