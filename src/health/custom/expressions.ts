// `rollout-gate/ready-when` and `rollout-gate/failed-when`: a verdict in the user's own CEL.
import type { Environment } from '@marcbachmann/cel-js'
import { ANNOTATIONS } from '../../model/annotations.js'
import { about, Fault } from '../../model/fault.js'
import { type FieldPath, isRecord } from '../../model/field.js'
import type { Health, HealthRule, Problem } from '../../model/health.js'
import type { Manifest } from '../../model/manifest.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { awaitFreshStatus } from './freshness.js'

interface Expression {
  source: string
  /** A Problem where it cannot be evaluated. */
  test: (variables: Record<string, unknown>) => boolean | Problem
}

/** Declared even where the manifest lacks them, as the cluster may add them. */
const USUAL_FIELDS = { metadata: {}, spec: {}, status: {}, data: {} }
const MISSING = ['no_such_key', 'index_out_of_bounds', 'unknown_variable']
const REMEDY = 'Write CEL that is true or false, over the object\'s top-level fields, as in `status.state == "up"`.'

function fieldOf(annotation: string): FieldPath {
  return ['metadata', 'annotations', annotation]
}

/** Whole numbers are CEL's `int`, as they are in Kubernetes' own CEL. */
function toCel(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toCel)
  if (isRecord(value)) return new Map(Object.entries(value).map(([key, item]) => [key, toCel(item)]))
  return Number.isInteger(value) ? BigInt(value as number) : value
}

function variablesOf(object: KubeObject): Record<string, unknown> {
  const fields = Object.entries({ ...USUAL_FIELDS, ...object, self: object })
  return Object.fromEntries(fields.map(([name, value]) => [name, toCel(value)]))
}

async function environmentFor(object: KubeObject): Promise<Environment> {
  const { Environment } = await import('@marcbachmann/cel-js')
  const environment = new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false })
  // A field named like something of CEL's own, such as `type`, is reached through `self`.
  for (const name of Object.keys(variablesOf(object))) {
    if (!environment.hasVariable(name) && environment.check(name).error?.code === 'unknown_variable') {
      environment.registerVariable(name, 'dyn')
    }
  }
  return environment
}

function compile(manifest: Manifest, annotation: string, environment: Environment): Expression | undefined {
  const given = annotationOf(manifest.object, annotation)
  if (given === undefined) return undefined
  const source = String(given).trim()
  const { valid, type, error } = environment.check(source)
  if (!valid || (type !== 'bool' && type !== 'dyn')) {
    throw new Fault({
      code: 'invalid-manifest',
      title: `\`${annotation}\` is not a valid condition.`,
      detail: error?.message ?? `It gives a value of type ${type}.`,
      remedy: REMEDY,
      ...about(manifest, fieldOf(annotation)),
    })
  }
  const evaluate = environment.parse(source)
  const broken = (detail: string): Problem => ({
    code: 'invalid-manifest',
    key: annotation,
    healing: 'might',
    title: `\`${annotation}\` cannot be evaluated on the live object.`,
    detail,
    remedy: REMEDY,
    field: fieldOf(annotation),
  })
  const test: Expression['test'] = (variables) => {
    try {
      const result: unknown = evaluate(variables)
      return typeof result === 'boolean' ? result : result !== null && broken('It gives neither true nor false.')
    } catch (thrown) {
      const { code = '', message } = thrown as Error & { code?: string }
      return !MISSING.includes(code) && broken(message)
    }
  }
  return { source, test }
}

function failedBy({ source }: Expression, base: Health): Health {
  const problem: Problem = {
    code: 'condition-failed',
    healing: 'never',
    title: `\`${ANNOTATIONS.failedWhen}\` is true.`,
    detail: source,
    remedy: "Look at the object's status and at its controller's log.",
    field: fieldOf(ANNOTATIONS.failedWhen),
  }
  return {
    state: 'failed',
    message: 'failed-when is true',
    ended: base.ended,
    groups: base.groups,
    problems: [problem],
  }
}

function readyBy({ source }: Expression, isReady: boolean, base: Health): Health {
  if (isReady) return { state: 'ready', message: 'ready-when is true', ended: base.ended, groups: base.groups }
  const waiting: Health = { state: 'progressing', message: `waiting for ${source.replace(/\s+/g, ' ')}` }
  // A workload's failures are certain, so they stay. For other kinds they are guesses, which the expression replaces.
  return base.groups ? { ...base, ...waiting, state: base.state === 'failed' ? 'failed' : 'progressing' } : waiting
}

/** Throws a Fault for an expression that is not valid. */
export async function withExpressions(manifest: Manifest, rule: HealthRule): Promise<HealthRule> {
  const annotations = [ANNOTATIONS.readyWhen, ANNOTATIONS.failedWhen]
  if (annotations.every((name) => annotationOf(manifest.object, name) === undefined)) return rule
  const environment = await environmentFor(manifest.object)
  const [readyWhen, failedWhen] = annotations.map((name) => compile(manifest, name, environment))
  return {
    ...rule,
    judge(object, view, expected) {
      const base = rule.judge(object, view, expected)
      const stale = awaitFreshStatus(object, expected)
      if (stale) return { ...stale, groups: base.groups }
      const variables = variablesOf(object)
      const [ready, failed] = [readyWhen?.test(variables), failedWhen?.test(variables)]
      if (failedWhen && failed === true) return failedBy(failedWhen, base)
      const health = readyWhen ? readyBy(readyWhen, ready === true, base) : base
      const problems = [ready, failed].filter((result) => typeof result === 'object')
      return problems.length > 0 && health.state !== 'failed' ? { ...health, state: 'progressing', problems } : health
    },
  }
}
