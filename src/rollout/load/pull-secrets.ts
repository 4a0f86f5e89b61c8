// The `pull-secrets` input: makes a Secret of each login, and names all of them in each pod template.
import { formatPath, itemsOf, valueAt, withValueAt } from '../../model/field.js'
import type { PodSpec } from '../../model/kinds.js'
import type { Manifest } from '../../model/manifest.js'
import { beside, idOf, isBuiltIn, isJob, type KubeObject, type Metadata } from '../../model/object.js'
import { type FoundPodSpec, podSpecsOf } from '../../model/pods.js'
import { envValuesOf, type Login } from '../../model/variables.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { refuseDuplicates } from '../../plan/normalize.js'
import { builtInType, fetchIfAllowed } from '../reads.js'
import type { Session } from '../session.js'
import { toItem } from './items.js'
import { reportEmpty, withFilledFields } from './unknown.js'

const KEY = '.dockerconfigjson'
/** GitHub's tokens for a job, and for an app's installation. */
const SHORT_LIVED = /^ghs_/

const encode = (text: string): string => Buffer.from(text).toString('base64')

/** The name depends on neither the user nor the password, so changing those changes no pod template. */
function secretNameOf({ registry }: Login, owner: string): string {
  const words =
    registry
      .toLowerCase()
      .replace(/^https?:\/\//, '')
      .replace('*', 'any')
      .match(/[a-z\d]+/g) ?? []
  return [owner, 'pull', ...words].join('-')
}

/** Without `release`, the Secret is named after a workload, so that two apps in a namespace keep separate logins. */
function ownerAmong(users: KubeObject[]): string {
  const namesOf = (objects: KubeObject[]): string[] =>
    objects.map(({ metadata }) => metadata.generateName?.replace(/\W+$/, '') || metadata.name).sort()
  return [...namesOf(users.filter((user) => !isJob(user))), ...namesOf(users)][0] ?? ''
}

/** A custom kind that lists `containers` elsewhere may have no `imagePullSecrets`. */
function templateSpecsOf(object: KubeObject): FoundPodSpec[] {
  return podSpecsOf(object).filter(
    ({ path }) => isBuiltIn(object) || (path.at(-1) === 'spec' && /template$/i.test(formatPath(path.slice(-2, -1)))),
  )
}

function secretOf(metadata: Metadata, login: Login, password: string | undefined): Manifest {
  const { registry, user, variable } = login
  const auths = { [registry]: { username: user, password, auth: encode(`${user}:${password ?? ''}`) } }
  const object = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata,
    type: 'kubernetes.io/dockerconfigjson',
    data: { [KEY]: encode(JSON.stringify({ auths })) },
  }
  const field = {
    path: ['data', KEY],
    isKey: false,
    isBare: false,
    isFromEnv: true,
    missing: password ? [] : [variable],
  }
  return { object, locate: () => undefined, filled: [field] }
}

function passwordsOf(session: Session, logins: Login[]): (string | undefined)[] {
  const { host, journal } = session
  // A secret that was pasted with its line break would be refused by the registry.
  const passwords = logins.map(({ variable }) =>
    envValuesOf([{ name: variable }], host.env)[0]?.replace(/[\r\n]+$/, ''),
  )
  for (const [index, { registry }] of logins.entries()) {
    const password = passwords[index]
    if (!password) continue
    session.masker.addValue(password)
    host.onCredential(password)
    if (SHORT_LIVED.test(password)) {
      journal.warn(
        `The password for \`${registry}\` is the job's own token, or an app's, and expires with the job or within the hour. A pod that is scheduled later cannot pull its image. Use a token that lasts, with the right \`read:packages\`.`,
      )
    }
  }
  const empty = logins.filter((_, index) => !passwords[index])
  reportEmpty(
    session,
    empty.map(({ registry, variable }) => ({
      what: `The password for \`${registry}\`, \`${variable}\`,`,
      isFromEnv: true,
    })),
  )
  return passwords
}

/** The items with the names in their pod templates, after the Secrets that the release now holds. */
export async function withPullSecrets(session: Session, items: Item[]): Promise<Item[]> {
  const { pullSecrets, release } = session.options
  const logins = pullSecrets.filter((each) => typeof each !== 'string')
  const passwords = passwordsOf(session, logins)
  const users = objectsOf(items).filter((object) => templateSpecsOf(object).length > 0)
  if (users.length === 0) session.journal.warn('`pull-secrets` was not used, since the manifests have no pod template.')
  const owner = release ?? ownerAmong(users)
  const names = pullSecrets.map((each) => (typeof each === 'string' ? each : secretNameOf(each, owner)))

  const accounts = new Map(
    objectsOf(items).map((object) => [idOf(object), Promise.resolve<KubeObject | undefined>(object)]),
  )
  // A pod gets the pull secrets of its account only if it names none itself, so those are named too.
  const inherited = async (object: KubeObject, spec: PodSpec): Promise<PodSpec['imagePullSecrets']> => {
    const ref = beside(object, 'ServiceAccount', spec.serviceAccountName || spec.serviceAccount || 'default')
    if (!accounts.has(idOf(ref))) accounts.set(idOf(ref), fetchIfAllowed(session, ref))
    return valueAt(await accounts.get(idOf(ref)), ['imagePullSecrets']) as PodSpec['imagePullSecrets']
  }
  const withNames = async (item: Item): Promise<Item> => {
    let { object } = item
    for (const { spec, path } of templateSpecsOf(object)) {
      const own = itemsOf(spec.imagePullSecrets)
      const earlier = own.length > 0 ? own : itemsOf(await inherited(object, spec))
      const imagePullSecrets = [...new Set([...earlier.map(({ name }) => name), ...names])].map((name) => ({ name }))
      object = withValueAt(object, path, { ...spec, imagePullSecrets })
    }
    return { ...item, object }
  }
  const named = await Promise.all(items.map(withNames))

  const type = await builtInType(session, 'Secret')
  const namespaces = [...new Set(users.map(({ metadata }) => metadata.namespace ?? session.namespace))]
  const secrets = namespaces.flatMap((namespace) =>
    logins.map((login, index) => secretOf({ name: secretNameOf(login, owner), namespace }, login, passwords[index])),
  )
  for (const { object } of secrets) session.masker.addObject(object)
  const made = await Promise.all(
    secrets.map(async (secret) => toItem(await withFilledFields(session, secret, type), type)),
  )
  refuseDuplicates([...made, ...named])
  return [...made, ...named]
}
