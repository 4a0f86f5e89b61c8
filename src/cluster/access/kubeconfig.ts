// Picks one context, with its cluster and user, out of the documents, as kubectl merges them.
import path from 'node:path'
import { isRecord } from '../../model/field.js'
import { listSome } from '../../model/words.js'
import type { ClusterSettings } from '../api.js'
import { badKubeconfig, type KubeconfigDocument, readDocuments, readNamedFile } from './documents.js'

/** A context, cluster or user, with its fields as the file spells them. */
export interface Entry {
  name: string
  fields: Record<string, unknown>
  folder: string
}

export interface Kubeconfig {
  context: string
  namespace: string
  server: URL
  cluster: Entry
  user: Entry
}

type Section = 'context' | 'cluster' | 'user'

/** A field's text; undefined if it is empty or no scalar. */
export function textOf(value: unknown): string | undefined {
  return (['string', 'number', 'boolean'].includes(typeof value) && String(value).trim()) || undefined
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

/** The base64 in `FIELD-data`, which wins, or that of the file in `FIELD`. */
export function dataOf({ fields, folder }: Entry, field: string): string | undefined {
  const [data, file] = [textOf(fields[`${field}-data`]), textOf(fields[field])]
  if (data !== undefined && !Buffer.from(data, 'base64').includes('-----BEGIN')) {
    throw badKubeconfig(
      `The kubeconfig's \`${field}-data\` is not the base64 of a PEM file.`,
      '`kubectl config view` leaves such data out unless it is given `--flatten` or `--raw`.',
    )
  }
  return data ?? (file && readNamedFile(path.resolve(folder, file), `kubeconfig's \`${field}\``).toString('base64'))
}

export function toUrl(text: string, field: string, protocols: string[]): URL {
  const url = URL.parse(text.includes('://') ? text : `${protocols[0]}://${text}`)
  if (url?.hostname && protocols.includes(url.protocol.slice(0, -1))) return url
  throw badKubeconfig(`${field} is not a usable address.`, `Give a URL whose scheme is one of ${protocols.join(', ')}.`)
}

function entriesOf(documents: KubeconfigDocument[], section: Section): Entry[] {
  return documents.flatMap(({ content, folder }) =>
    listOf(content[`${section}s`])
      .filter(isRecord)
      .map(({ name, [section]: fields }) => ({
        name: textOf(name) ?? '',
        fields: isRecord(fields) ? fields : {},
        folder,
      })),
  )
}

function find(documents: KubeconfigDocument[], section: Section, name: string | undefined): Entry {
  const entries = entriesOf(documents, section)
  const found = entries.find((entry) => entry.name === name)
  if (found) return found
  if (!entries.length) throw badKubeconfig(`The kubeconfig has no ${section}s.`)
  const known = listSome([...new Set(entries.map((entry) => `\`${entry.name}\``))], 10)
  const where = section === 'context' ? 'Set `context` to' : 'The context must name'
  throw badKubeconfig(
    name === undefined ? `The kubeconfig selects no ${section}.` : `The kubeconfig has no ${section} \`${name}\`.`,
    `${where} one of its ${section}s: ${known}.`,
  )
}

export function readKubeconfig(settings: Omit<ClusterSettings, 'onCredential'>): Kubeconfig {
  const documents = readDocuments(settings)
  const current = documents.map(({ content }) => textOf(content['current-context'])).find(Boolean)
  const context = find(documents, 'context', settings.context ?? current)
  const cluster = find(documents, 'cluster', textOf(context.fields.cluster))
  const user = textOf(context.fields.user)
  const server = textOf(cluster.fields.server)
  if (!server) throw badKubeconfig(`The kubeconfig's cluster \`${cluster.name}\` has no \`server\`.`)
  return {
    context: context.name,
    namespace: textOf(context.fields.namespace) ?? 'default',
    server: toUrl(server, "The kubeconfig's `server`", ['https', 'http']),
    cluster,
    user: user ? find(documents, 'user', user) : { name: '', fields: {}, folder: context.folder },
  }
}
