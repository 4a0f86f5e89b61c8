// Checks that traffic can arrive at each Service over the release's pods. Where the watched pods show that, nothing is read.
import { sleep } from '../../cluster/abort.js'
import { selectsNoPods } from '../../diagnosis/services.js'
import { ANNOTATIONS } from '../../model/annotations.js'
import { about, allOrFault, Fault } from '../../model/fault.js'
import { valueAt } from '../../model/field.js'
import type { PodGroup, Problem } from '../../model/health.js'
import type { Pod, PodTemplate } from '../../model/kinds.js'
import { matchesLabels, termsOf } from '../../model/labels.js'
import { annotationOf, idOf, isDeleting, isTrue, type KubeObject } from '../../model/object.js'
import { hasEnded, isReady, podsIn, readySince } from '../../model/pods.js'
import { podSelectorOf } from '../../model/services.js'
import { idsOf, objectsOf, type Previewed } from '../../plan/item.js'
import { mayBringPods } from '../../predictions/doubts.js'
import { type ClusterReads, Forecast, maySelect } from '../../predictions/forecast.js'
import { outsideServices } from '../../predictions/outsiders.js'
import type { Affected } from '../../predictions/prediction.js'
import { isPodOf, isTask, podTemplateOf } from '../../predictions/workloads.js'
import type { CheckStep } from '../execute/plan.js'
import { RunState } from '../execute/state.js'
import { listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'
import { isSurelyOpen, PortCheck } from './traffic-ports.js'

const RETRY_MS = 500

export interface TrafficScope {
  items: Previewed[]
  /** The live objects that are pruned, or are about to be. Their pods do not count. */
  pruned: KubeObject[]
  reads: ClusterReads
}

interface Check {
  session: Session
  forecast: Forecast
  /** By the id of each awaited workload. */
  groups: Map<string, PodGroup[] | undefined>
}

function hadReadyPods(live: KubeObject): boolean {
  const ready = valueAt(live.status, ['readyReplicas']) ?? valueAt(live.status, ['numberReady'])
  return Number(ready) > 0 || (live.kind === 'Pod' && isTrue(live, 'Ready'))
}

/** The release's workloads that the Service selected before this run, as they were. */
function formerWorkloads(forecast: Forecast, { live: service }: Affected): KubeObject[] {
  const namespace = service?.metadata.namespace
  return [...forecast.workloadsIn(namespace).flatMap(({ item }) => item.live ?? []), ...forecast.pruned].filter(
    (live) => live.metadata.namespace === namespace && !isTask(live) && maySelect(service, podTemplateOf(live)),
  )
}

/** Others' pods may serve it too. Undefined where pods may not be listed. */
async function listPods({ session, forecast }: Check, service: KubeObject): Promise<Pod[] | undefined> {
  const selector = termsOf(podSelectorOf(service)).join(',')
  const pods = (await listIfAllowed(session, 'Pod', service.metadata.namespace, selector)) as Pod[] | undefined
  return pods?.filter(
    (pod) => !isDeleting(pod) && !hasEnded(pod) && !forecast.pruned.some((each) => isPodOf(pod, each)),
  )
}

/** Asks again until `lastsMs` has passed, and throws what is still wrong then, or at the deadline. */
async function persist(
  { journal, signal, elapsed, options }: Session,
  affected: Affected,
  lastsMs: (problems: Problem[]) => number,
  look: () => Promise<Problem[]>,
): Promise<void> {
  const began = elapsed()
  let problems = await look()
  const name = journal.nameOf(affected.object)
  const mayHeal = (): boolean => {
    const ms = problems.length > 0 ? lastsMs(problems) : -1
    return ms >= 0 && (!options.failFast || elapsed() - began < ms)
  }
  if (mayHeal()) journal.say(`${name}: ${problems[0]?.title} Waiting for that to change.`)
  while (mayHeal() && !signal.aborted) {
    journal.activity = () => `waiting for traffic to arrive through ${name}`
    problems = await sleep(RETRY_MS, signal)
      .then(look)
      .catch((error: unknown) => (signal.aborted ? problems : Promise.reject(error as Error)))
  }
  if (problems.length === 0) return
  throw new Fault(
    problems.map(({ code, title, detail, remedy, field }) => ({
      code,
      title,
      detail,
      remedy,
      ...about(affected, field),
    })),
  )
}

/** Resolves with whether the Service was judged. */
async function checkService(check: Check, affected: Affected): Promise<boolean> {
  const { session, forecast, groups } = check
  const service = affected.preview ?? affected.object
  const selected = forecast.selectedBy(service).filter(({ item }) => !isTask(item.object))
  const awaited = selected.map(({ item }) => groups.get(idOf(item.object)))
  if (awaited.includes(undefined)) return false
  const watched = awaited
    .flatMap((each) => [...podsIn(each, 'new'), ...podsIn(each, 'old')])
    .filter((pod) => isReady(pod) && matchesLabels(podSelectorOf(service), pod.metadata.labels))
  if (watched.length > 0 && isSurelyOpen(service, watched)) return true

  const former = formerWorkloads(forecast, affected)
  const isAtZero = (live: KubeObject): boolean => valueAt(forecast.item(live)?.object, ['spec', 'replicas']) === 0
  const hasLostPods = selected.length === 0 && former.some((live) => hadReadyPods(live) && !isAtZero(live))
  if (watched.length === 0 && !hasLostPods) return false

  const ports = new PortCheck(session, forecast, affected, former.map(podTemplateOf) as PodTemplate[])
  const { namespace } = service.metadata
  const grace = [forecast.item(service), selected[0]?.item].find((item) => item?.settings.grace !== undefined)
  const graceMs = grace?.settings.grace ?? session.options.grace
  // A server without a probe may open its port well after its pod is ready.
  const readyMs = Math.min(...watched.map((pod) => Math.max(session.cluster.now() - readySince(pod) - 1000, 0)))
  const lastsMs = (problems: Problem[]): number => {
    if (watched.length === 0) return mayBringPods(forecast, namespace) ? graceMs : -1
    return problems.every(({ code }) => code === 'port-closed') ? Math.max(graceMs - readyMs, 0) : -1
  }
  await persist(session, affected, lastsMs, async () => {
    if (watched.length > 0 && (await ports.problemsOf(watched)).length === 0) return []
    const listed = await listPods(check, service)
    const pods = [...watched, ...(listed ?? [])]
    if (pods.length > 0) return ports.problemsOf(listed?.some(isReady) ? listed.filter(isReady) : pods)
    const nearby = forecast.workloadsIn(namespace).map(({ template }) => template)
    return listed ? [selectsNoPods(service, nearby)] : []
  })
  return true
}

/** Returns the ids of the Services that it has judged. */
async function checkTraffic(
  session: Session,
  { waited }: RunState,
  { items, pruned, reads }: TrafficScope,
  passed: string[],
): Promise<string[]> {
  if (waited?.result !== 'succeeded') return []
  const forecast = new Forecast(items, pruned, reads)
  const groups = new Map(waited.roots.map(({ object, health }) => [idOf(object), health.groups]))
  const own = items.filter(({ object }) => podSelectorOf(object) && groups.has(idOf(object)))
  const services = [...own, ...(await outsideServices(forecast))].filter(
    ({ object }) => !passed.includes(idOf(object)) && annotationOf(object, ANNOTATIONS.wait) !== 'false',
  )
  const judged = await allOrFault(services, (service) => checkService({ session, forecast, groups }, service))
  return idsOf(services).filter((_, index) => judged[index])
}

/**
 * The first step already leaves out the pods that are to be pruned, so that its failure still finds them running. The
 * second judges what had to wait for the prune, and everything if the prune took a workload that was not foreseen.
 */
export function trafficSteps(scope: TrafficScope): [afterRollout: CheckStep, afterPrune: CheckStep] {
  let passed: string[] = []
  const afterPrune = (session: Session, state: RunState): Promise<unknown> => {
    const pruned = objectsOf(state.removals.flatMap(({ going }) => going))
    const foreseen = new Set(scope.pruned.map(idOf))
    const isAsForeseen = pruned.filter(podTemplateOf).every((object) => foreseen.has(idOf(object)))
    return checkTraffic(session, state, { ...scope, pruned }, isAsForeseen ? passed : [])
  }
  return [
    { type: 'check', run: async (session, state) => (passed = await checkTraffic(session, state, scope, [])) },
    { type: 'check', run: afterPrune },
  ]
}
