// Asks Helm what it would deploy.
import path from 'node:path'
import { shownPath, statOf } from '../../manifests/files.js'
import { valueAt } from '../../model/field.js'
import type { Location } from '../../model/manifest.js'
import type { Chart } from '../../model/options.js'
import type { Item } from '../../plan/item.js'
import { hookEventsOf } from '../../projects/helm/annotations.js'
import { baseOf, contentOf, type HelmRelease, isPending, type Revision } from '../../projects/helm/storage.js'
import type { Session } from '../session.js'
import { Helm, HelmError } from './helm.js'
import { type ChartManifest, itemsOfRelease, manifestsIn, type ReleaseItems, toItems } from './items.js'
import { type Locator, locatorOf, refusedBySchema, templateFile, type ValueSources } from './locate.js'
import { buildDependencies, fetchChart } from './source.js'
import { envLabelsOf, hasStandIn, maskEnvValues, readValues, valuesArguments } from './values.js'

export interface LoadedChart {
  /** The release, the chart and its values, as `upgrade` and `template` take them. */
  args: string[]
  sources: ValueSources
  locator: Locator
  /** Only in a plan: a variable has no value. */
  hasUnknown: boolean
  envLabels: string[]
}

export interface Rendered extends ReleaseItems {
  /** Absent where Helm could not render against the cluster. A `lookup` may then have found nothing. */
  release?: HelmRelease
  /** From `crds/`, where other objects need them. */
  crds: Item[]
}

/** Without `--reset-values`, an upgrade that is given no values would keep those of the last one. */
export const UPGRADE = ['upgrade', '--install', '--reset-values']

export async function loadChart(session: Session, helm: Helm, revisions: Revision[]): Promise<LoadedChart> {
  const { host, options } = session
  const chart = options.chart as Chart
  const base = baseOf(revisions)
  const previous = base && contentOf(base).config
  const { values, set, marked, hasUnknown } = readValues(session, chart)
  const local = await fetchChart(session, helm, chart)
  const { workspace, inputsFile } = host
  const sources = { workspace, inputsFile, chart: local, values, set, previous }
  const envLabels = options.variables.length > 0 ? envLabelsOf({ ...sources, ...marked }) : []
  // What is live may be from any revision since the base.
  for (const revision of revisions)
    if (base && revision.number >= base.number) maskEnvValues(session, revision, envLabels)
  const args = [options.release ?? '', local, ...valuesArguments(helm.files, sources)]
  return { args, sources, hasUnknown, envLabels, locator: locatorOf(sources) }
}

function locationOf(message: string, sources: ValueSources): Location | undefined {
  const values = sources.values.find(({ file }) => message.includes(`failed to parse ${file}:`))
  if (values) return { file: values.file, line: Number(/line (\d+)/.exec(message)?.[1] ?? 1) }
  const refused = refusedBySchema(message, sources).find(Boolean)
  if (refused) return refused.locate()
  const [, source = '', line] = /([\w.-]+\/(?:charts|templates)\/[\w./-]+)(?::(\d+))?/.exec(message) ?? []
  const file = templateFile(sources, source)
  return file ? { file, line: Number(line ?? 1) } : undefined
}

function faultOf(error: unknown, { sources }: LoadedChart): unknown {
  if (!(error instanceof HelmError)) return error
  if (error.message.includes('invalid ownership metadata')) {
    const title = 'The chart has an object that exists already, and is not of this Helm release.'
    const remedy = 'To hand it over, give it the label and the annotations that Helm names. Else rename it.'
    return error.toFault({ code: 'helm-failed', title, remedy })
  }
  return error.toFault({
    code: 'invalid-chart',
    title: 'Helm cannot render the chart.',
    remedy: "Correct the template or the value that Helm's message names.",
    location: locationOf(error.message, sources),
  })
}

/** `helm template` is told what the cluster has, since it does not ask. */
async function renderOffline(session: Session, helm: Helm, chart: LoadedChart, flag: string): Promise<ChartManifest[]> {
  const { cluster, signal } = session
  const [version, { types }] = await Promise.all([
    cluster.discovery.version(signal),
    cluster.discovery.namespaced(signal),
  ])
  const served = new Set(types.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))
  const flags = [
    flag,
    '--skip-tests',
    `--api-versions=${[...served].join()}`,
    ...(version ? [`--kube-version=${version}`] : []),
  ]
  return manifestsIn(await helm.run(['template', ...chart.args, ...flags]), chart.locator)
}

async function sorted(session: Session, manifests: ChartManifest[]): Promise<Rendered> {
  const crds = new Set(manifests.filter(isFromCrdsFolder).map(({ object }) => object))
  const items = await toItems(session, manifests)
  const rest = items.filter(({ object }) => !crds.has(object))
  return {
    crds: items.filter(({ object }) => crds.has(object)),
    hooks: rest.filter(({ object }) => hookEventsOf(object).length > 0),
    ordinary: rest.filter(({ object }) => hookEventsOf(object).length === 0),
  }
}

function isFromCrdsFolder({ source }: ChartManifest): boolean {
  return /(^|\/)crds\//.test(source) && !source.includes('/templates/')
}

async function renderOnce(session: Session, helm: Helm, chart: LoadedChart, revisions: Revision[]): Promise<Rendered> {
  if (revisions[0] && isPending(revisions[0])) {
    session.journal.warn(`Revision ${revisions[0].number} is pending, so the chart was rendered without the cluster.`)
    return sorted(session, await renderOffline(session, helm, chart, '--is-upgrade'))
  }
  try {
    const output = await helm.run([...UPGRADE, ...chart.args, '--dry-run=server', '--output=json'])
    // A plugin or a registry client may print a line before it.
    const release = JSON.parse(output.slice(output.search(/^\{"/m))) as HelmRelease
    return { release, crds: [], ...(await itemsOfRelease(session, release, chart.locator)) }
  } catch (error) {
    // An install creates what is in `crds/` first, but its dry run does not.
    const unknown = error instanceof HelmError ? [...error.message.matchAll(/no matches for kind "(\w+)"/g)] : []
    if (unknown.length === 0 || baseOf(revisions)) throw error
    const manifests = await renderOffline(session, helm, chart, '--include-crds')
    const brought = manifests.filter(isFromCrdsFolder).map(({ object }) => valueAt(object, ['spec', 'names', 'kind']))
    if (!unknown.every(([, kind]) => brought.includes(kind))) throw error
    return sorted(session, manifests)
  }
}

export async function render(
  session: Session,
  helm: Helm,
  chart: LoadedChart,
  revisions: Revision[],
): Promise<Rendered> {
  const { workspace, chart: folder } = chart.sources
  const once = (): Promise<Rendered> => renderOnce(session, helm, chart, revisions)
  const withDependencies = async (error: unknown): Promise<Rendered> => {
    const isMissing = error instanceof HelmError && error.message.includes('missing in charts/ directory')
    if (!isMissing || !statOf(folder)?.isDirectory()) throw error
    await buildDependencies(session, helm, folder, shownPath(workspace, path.join(folder, 'Chart.yaml')))
    return once()
  }
  const withoutSchema = (error: unknown): Promise<Rendered> => {
    const refused = chart.hasUnknown && error instanceof HelmError ? refusedBySchema(error.message, chart.sources) : []
    if (refused.length === 0 || !refused.every((given) => hasStandIn(given?.value))) throw error
    session.journal.warn("The chart's schema was not applied, since it refuses the stand-ins of unknown values.")
    return renderOnce(session, helm, { ...chart, args: [...chart.args, '--skip-schema-validation'] }, revisions)
  }
  return once()
    .catch(withDependencies)
    .catch(withoutSchema)
    .catch((error: unknown) => {
      throw faultOf(error, chart)
    })
}
