// From the `chart` input to a folder or an archive on the runner, so that each run of Helm reads the same chart.
import fs from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { load } from 'js-yaml'
import { isLoopback } from '../../cluster/access/route.js'
import { statOf } from '../../manifests/files.js'
import { badInput } from '../../model/fault.js'
import { itemsOf, valueAt } from '../../model/field.js'
import type { Chart } from '../../model/options.js'
import type { Host } from '../host.js'
import type { Session } from '../session.js'
import { failAs, Helm, HelmError } from './helm.js'

interface Address {
  url: string
  username?: string
  password?: string
}

/** Takes the login out of `https://USER:PASSWORD@HOST/…`. */
function addressOf({ masker, host }: Session, text: string): Address {
  const [, scheme, username = '', written, rest] =
    /^(\w+:\/\/)([^/:]*):(.+)@(?!sha\d+:)([^@/]+(?:\/.*)?)$/.exec(text) ?? []
  if (written === undefined || /^\d+\//.test(written)) return { url: text }
  const password = unescape(written)
  for (const secret of new Set([written, password])) {
    masker.addValue(secret)
    host.onCredential(secret)
  }
  return { url: `${scheme}${rest}`, username: unescape(username), password }
}

/** The environment in which Helm knows only these repositories, as `repo-0` and so on. */
function withRepositories({ files }: Helm, addresses: Address[]): Host['env'] {
  const repositories = addresses.map((address, index) => ({ name: `repo-${index}`, ...address }))
  return {
    HELM_REPOSITORY_CONFIG: files.add('repositories.yaml', JSON.stringify({ repositories })),
    HELM_REPOSITORY_CACHE: path.join(files.folder, 'cache'),
  }
}

function withRegistry({ files }: Helm, { url, username, password }: Address): Host['env'] {
  if (password === undefined) return {}
  const auths = { [url.split('/')[2] ?? '']: { auth: Buffer.from(`${username}:${password}`).toString('base64') } }
  return { HELM_REGISTRY_CONFIG: files.add('registry.json', JSON.stringify({ auths })) }
}

async function pull(session: Session, helm: Helm, chart: Chart, destination: string): Promise<unknown> {
  const { signal } = session
  const [named, repo] = [addressOf(session, chart.name), chart.repo && addressOf(session, chart.repo)]
  const flags = [`--destination=${destination}`, ...(chart.version ? [`--version=${chart.version}`] : [])]
  const address = repo ? { ...repo, url: `${repo.url.replace(/\/+$/, '')}/${named.url}` } : named
  if (address.url.startsWith('oci://')) {
    const env = withRegistry(helm, address)
    return helm.run(['pull', ...flags, address.url], signal, env).catch((error: unknown) => {
      const isPlain = error instanceof HelmError && error.message.includes('HTTP response to HTTPS client')
      // Docker, too, lets only a registry on the same machine do without TLS.
      if (!isPlain || !isLoopback(new URL(address.url))) throw error
      return helm.run(['pull', ...flags, '--plain-http', address.url], signal, env)
    })
  }
  if (!repo && named.password !== undefined)
    throw badInput(
      "A login cannot be part of an archive's address.",
      'Give it in `chart-repo`, and the name in `chart`.',
    )
  if (!repo) return helm.run(['pull', ...flags, '--', named.url])
  const env = withRepositories(helm, [repo])
  await helm.run(['repo', 'update'], signal, env)
  return helm.run(['pull', ...flags, `repo-0/${named.url}`], signal, env)
}

export async function fetchChart(session: Session, helm: Helm, chart: Chart): Promise<string> {
  const local = path.resolve(session.host.workspace, chart.name)
  const found = !chart.repo && statOf(local)
  if (found && chart.version)
    throw badInput('`chart-version` cannot choose a version of a folder or an archive.', 'Remove it.')
  if (found && found.isDirectory() && !statOf(path.join(local, 'Chart.yaml')))
    throw badInput(`\`${chart.name}\` is no chart: it has no \`Chart.yaml\`.`, 'Give the folder that holds that file.')
  if (found) return local

  const destination = fs.mkdtempSync(path.join(helm.files.folder, 'chart-'))
  const name = addressOf(session, chart.name).url
  const isRemote = chart.repo ?? name.includes('://')
  await pull(session, helm, chart, destination).catch(
    failAs({
      code: 'invalid-chart',
      title: `The chart \`${name}\` ${isRemote ? 'cannot be fetched' : 'is no file or folder here, and Helm cannot fetch it'}.`,
      remedy: isRemote
        ? 'Check its name, `chart-repo` and `chart-version`. A private one needs a login.'
        : 'Check the path, and that the repository is checked out. For a chart in a repository, give `chart-repo`.',
    }),
  )
  return path.join(destination, fs.readdirSync(destination)[0] ?? '')
}

/** Fills the chart's `charts/` folder. */
export async function buildDependencies(session: Session, helm: Helm, folder: string, file: string): Promise<void> {
  session.journal.say("Fetching the chart's dependencies")
  const args = ['dependency', 'build', folder]
  const withItsRepositories = (error: unknown): Promise<string> => {
    // With a `Chart.lock`, Helm wants each repository to have been added.
    if (!(error instanceof HelmError && error.message.includes('no repository definition'))) throw error
    const listed = valueAt(load(fs.readFileSync(path.join(folder, 'Chart.yaml'), 'utf8')), ['dependencies'])
    const urls = itemsOf(listed as { repository?: string }[]).flatMap(({ repository }) => repository ?? [])
    const addresses = [...new Set(urls)].flatMap((url) => (/^https?:/.test(url) ? [{ url }] : []))
    return helm.run(args, session.signal, withRepositories(helm, addresses))
  }
  await helm
    .run(args)
    .catch(withItsRepositories)
    .catch(
      failAs({
        code: 'invalid-chart',
        title: "The chart's dependencies cannot be fetched.",
        remedy: 'Check their names, versions and repositories. For a private one, log Helm in in an earlier step.',
        location: { file },
      }),
    )
}
