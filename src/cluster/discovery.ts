// Which kinds the server has. Only the groups in question are asked, so a broken one elsewhere does no harm.
import { distinctBy } from '../model/grouping.js'
import { groupKindOf, groupOf, kindOf, type ResourceType } from '../model/object.js'
import { abortable } from './abort.js'
import { ApiError, type Discovery, isStatus } from './api.js'
import { BUILTIN_KINDS, type NamedType } from './builtin-kinds.js'
import { groupPath, versionPath, withQuery } from './paths.js'
import type { Client } from './transport/client.js'

interface ApiResource {
  name: string
  singularName?: string
  shortNames?: string[]
  kind: string
  namespaced: boolean
  verbs?: string[]
}

interface ApiGroup {
  name: string
  /** The preferred one first. */
  versions: { groupVersion: string }[]
}

type Served = NamedType & { listable: boolean }

/** The server would wait much longer for an aggregated API that hangs. */
const SERVER_TIMEOUT = '5s'
const CORE: ApiGroup = { name: '', versions: [{ groupVersion: 'v1' }] }

function typesOf(apiVersion: string, resources: ApiResource[]): Served[] {
  const all = new Set(resources.map(({ name }) => name))
  return resources
    .filter(({ name }) => !name.includes('/'))
    .map(({ name, singularName, shortNames = [], kind, namespaced, verbs }) => ({
      apiVersion,
      kind,
      plural: name,
      namespaced,
      hasStatus: all.has(`${name}/status`),
      names: [kind.toLowerCase(), name, singularName || name, ...shortNames],
      listable: verbs?.includes('list') ?? false,
    }))
}

/** Whether what follows the first dot of `rollout.argoproj.io` or `deployment.v1.apps` names this type's group. */
function isIn(apiVersion: string, qualifier: string): boolean {
  const group = groupOf({ apiVersion })
  const version = apiVersion.slice(apiVersion.indexOf('/') + 1)
  return !qualifier || [group, `${version}.${group}`].some((full) => `${full}.`.startsWith(`${qualifier}.`))
}

export function openDiscovery(client: Client, closed: AbortSignal): Discovery {
  const found = new Map<string, ResourceType>(BUILTIN_KINDS.map((type) => [`${type.apiVersion} ${type.kind}`, type]))
  const preferred = new Map<string, ResourceType>(BUILTIN_KINDS.map((type) => [groupKindOf(type), type]))
  const underWay = new Map<string, Promise<unknown>>()

  /** Undefined where there is no such thing. Callers that overlap share one request, which outlives their signals. */
  async function read<T>(pathOf: () => string, signal: AbortSignal): Promise<T | undefined> {
    try {
      const path = withQuery(pathOf(), { timeout: SERVER_TIMEOUT })
      const request =
        underWay.get(path) ??
        client
          .call({ path, brief: true, signal: closed })
          .then(({ value }) => value)
          .finally(() => underWay.delete(path))
      underWay.set(path, request)
      return (await abortable(request, signal)) as T
    } catch (error) {
      if (isStatus(error, 404, 422)) return undefined
      if (!(error instanceof ApiError)) throw error
      // The server's own words, "service unavailable", do not say which API is meant.
      throw new ApiError({ ...error.status, message: `discovery of ${pathOf()}: ${error.message}` })
    }
  }

  async function served(apiVersion: string, signal: AbortSignal): Promise<Served[]> {
    const reply = await read<{ resources?: ApiResource[] }>(() => versionPath(apiVersion), signal)
    const types = typesOf(apiVersion, reply?.resources ?? [])
    for (const type of types) found.set(`${apiVersion} ${type.kind}`, type)
    return types
  }

  /** Each kind in its most preferred version, and the errors of the versions that did not answer. */
  async function readVersions(
    versions: string[],
    signal: AbortSignal,
  ): Promise<{ types: Served[]; errors: Map<string, Error> }> {
    const errors = new Map<string, Error>()
    const each = versions.map((apiVersion) =>
      served(apiVersion, signal).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error
        errors.set(groupOf({ apiVersion }), error)
        return []
      }),
    )
    return { types: distinctBy((await Promise.all(each)).flat(), groupKindOf), errors }
  }

  const versionsOf = (groups: ApiGroup[]): string[] =>
    groups.flatMap(({ versions }) => versions.map((one) => one.groupVersion))

  async function allVersions(signal: AbortSignal): Promise<string[]> {
    return versionsOf([CORE, ...((await read<{ groups?: ApiGroup[] }>(() => '/apis', signal))?.groups ?? [])])
  }

  /** Rejects if no group answered, since "not there" would then be a guess. */
  async function search(versions: string[], wanted: (type: Served) => boolean, signal: AbortSignal): Promise<Served[]> {
    const { types, errors } = await readVersions(versions, signal)
    const [matches, [error]] = [types.filter(wanted), errors.values()]
    if (!matches.length && error && errors.size === new Set(versions.map((apiVersion) => groupOf({ apiVersion }))).size)
      throw error
    return matches
  }

  return {
    async resolve(apiVersion, kind, signal) {
      return found.get(`${apiVersion} ${kind}`) ?? (await served(apiVersion, signal)).find((type) => type.kind === kind)
    },
    async preferred(groupKind, signal) {
      if (preferred.has(groupKind)) return preferred.get(groupKind)
      const kind = kindOf(groupKind)
      const name = groupKind.slice(kind.length + 1)
      const group = name ? await read<ApiGroup>(() => groupPath(name), signal) : CORE
      const [type] = await search(versionsOf(group ? [group] : []), (one) => one.kind === kind, signal)
      if (type) preferred.set(groupKind, type)
      return type
    },
    async named(text, signal) {
      const [name = '', ...rest] = text.toLowerCase().split('.')
      const qualifier = rest.join('.')
      const builtin = BUILTIN_KINDS.find((type) => type.names.includes(name) && isIn(type.apiVersion, qualifier))
      if (builtin) return [builtin]
      const versions = (await allVersions(signal)).filter((apiVersion) => isIn(apiVersion, qualifier))
      return search(versions, (type) => type.names.includes(name), signal)
    },
    async schemas(apiVersion, signal) {
      type Document = { components?: { schemas?: Record<string, unknown> } }
      return (await read<Document>(() => `/openapi/v3${versionPath(apiVersion)}`, signal))?.components?.schemas ?? {}
    },
    async version(signal) {
      return (await read<{ gitVersion?: string }>(() => '/version', signal))?.gitVersion
    },
    async namespaced(signal) {
      const { types, errors } = await readVersions(await allVersions(signal), signal)
      return { types: types.filter((type) => type.namespaced && type.listable), unavailable: [...errors.keys()] }
    },
  }
}
