// The recorded objects, each with the verdict of its source and ours, in the same four words.
import fs from 'node:fs'
import path from 'node:path'
import { healingOf } from '../../src/model/causes.js'
import { isBlank } from '../../src/health/custom/freshness.js'
import { groupOf, isBuiltIn, isDeleting } from '../../src/model/object.js'
import { judge } from '../health/judge.js'

const THEIRS = {
  ...{ Healthy: 'ready', Degraded: 'failed', Progressing: 'progressing', Suspended: 'paused' },
  ...{ Current: 'ready', Failed: 'failed', InProgress: 'progressing' },
  ...{ ready: 'ready', 'not-ready': 'not-ready' },
}

/** The projects that docs/controllers.md names. */
const NAMED =
  /^(argoproj\.io|(apps|rollouts)\.kruise\.io|cert-manager\.io|external-secrets\.io|bitnami\.com|flagger\.app|gateway\.networking\.k8s\.io|keda\.sh|monitoring\.coreos\.com|.*\.(fluxcd\.io|knative\.dev|crossplane\.io|upbound\.io))$/

/** As a new object: when the status is first seen, or once every bounded wait is over. */
function oursFor(object, waitedMs) {
  // The await machine fails it before any rule is asked.
  if (isDeleting(object)) return 'failed'
  const { state, problems = [] } = judge(object, { waitedMs, ageMs: waitedMs })
  return state === 'progressing' && problems.some((problem) => healingOf(problem) !== 'usually') ? 'failed' : state
}

export function loadCases(folder, sources = ['argo-cd', 'gitops-engine', 'kstatus', 'cloud-ready-checks']) {
  return sources.flatMap((source) => {
    const read = (file) => fs.readFileSync(path.join(folder, source, file), 'utf8')
    const lines = read('cases.jsonl').trim().split('\n')
    // `Unknown` and `Missing` are no verdict.
    const cases = lines.map((line) => JSON.parse(line)).filter(({ expected }) => THEIRS[expected])
    return cases.map(({ id, kind, expected, object, files }) => {
      const recorded = object ? [object] : files.flatMap((file) => JSON.parse(read(file)))
      const apiVersion = kind === 'Job' ? 'batch/v1' : 'v1'
      const states = recorded.map((state) => ({ apiVersion, kind, metadata: {}, ...state }))
      // No CRD may have a group without a dot, as kstatus' made-up kind does.
      for (const state of states) state.apiVersion = state.apiVersion.replace(/^something\//, 'something.test/')
      // A recorded sequence is ready if any of its states is.
      const over = (waitedMs) => {
        const verdicts = states.map((state) => oursFor(state, waitedMs))
        return verdicts.includes('ready') ? 'ready' : verdicts.at(-1)
      }
      const isNamed = isBuiltIn(states[0]) || NAMED.test(groupOf(states[0]))
      const hasStatus = !isBlank(states.at(-1).status)
      return {
        id: `${source}/${id}`,
        isNamed,
        hasStatus,
        theirs: THEIRS[expected],
        ours: over(0),
        oursLater: over(3_600_000),
      }
    })
  })
}

export const isGreen = (verdict) => verdict === 'ready' || verdict === 'applied'

export function agrees({ theirs, ours, oursLater }) {
  if (theirs === 'ready') return isGreen(oursLater)
  return theirs === 'not-ready' ? !isGreen(ours) : theirs === ours
}
