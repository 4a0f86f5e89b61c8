// The `replace-namespace` input: moves the objects of one namespace to another, as a preview needs.
import { entriesOf, type FieldPath, formatPath, itemsOf } from '../../model/field.js'
import { RBAC_GROUP } from '../../model/group-kinds.js'
import type { Manifest } from '../../model/manifest.js'
import { groupKindOf, groupOf, type KubeObject, refOf } from '../../model/object.js'
import { fetchIfAllowed } from '../reads.js'
import type { Session } from '../session.js'

interface Subject {
  kind?: string
  name?: string
  namespace?: string
}

const NAME_LABEL = 'kubernetes.io/metadata.name'
/** A user that is one account, or the group of a namespace's accounts. */
const ACCOUNTS = /^(system:serviceaccounts?:)([^:]+)/

function subjectsOf(object: KubeObject | undefined): Subject[] {
  return object && groupOf(object) === RBAC_GROUP ? itemsOf((object as { subjects?: Subject[] }).subjects) : []
}

function namespaceOf({ namespace, name }: Subject): string | undefined {
  return namespace ?? ACCOUNTS.exec(String(name))?.[2]
}

/** Edits the object in place. */
function moveObject(object: KubeObject, from: string, to: string): void {
  const { metadata } = object
  if (metadata.namespace === from) metadata.namespace = to
  if (groupKindOf(object) === 'Namespace' && metadata.name === from) {
    metadata.name = to
    delete metadata.labels?.[NAME_LABEL]
  }
  for (const subject of subjectsOf(object).filter((each) => namespaceOf(each) === from)) {
    if (subject.namespace) subject.namespace = to
    else subject.name = subject.name?.replace(ACCOUNTS, (_, prefix: string) => prefix + to)
  }
}

/** The first field that still names the namespace, or a Service in it. */
function mentionOf(value: unknown, namespace: string, path: FieldPath = []): FieldPath | undefined {
  if (typeof value === 'string') {
    const isNamed = value === namespace && (path.at(-1) === 'namespace' || path.at(-1) === NAME_LABEL)
    return isNamed || value.includes(`.${namespace}.svc`) ? path : undefined
  }
  for (const [key, item] of entriesOf(value)) {
    const found = mentionOf(item, namespace, [...path, key])
    if (found) return found
  }
  return undefined
}

/** Renames a binding outside the namespace that the original or another preview uses, or they would lose their rights. */
async function avoidSharedBinding(session: Session, object: KubeObject, to: string): Promise<void> {
  const isClusterWide = object.kind === 'ClusterRoleBinding'
  if (!isClusterWide && (object.metadata.namespace ?? to) === to) return
  const ref = { ...refOf(object), ...(isClusterWide && { namespace: undefined }) }
  const wanted = new Set([undefined, ...subjectsOf(object).map(namespaceOf)])
  const others = subjectsOf(await fetchIfAllowed(session, ref)).filter((subject) => !wanted.has(namespaceOf(subject)))
  if (others.length === 0) return
  object.metadata.name = `${ref.name}-${to}`
  session.journal.note(`It has this name because \`${ref.name}\` binds the accounts of another namespace.`, object)
}

/** Edits the objects in place. */
export async function replaceNamespace(session: Session, manifests: Manifest[], from: string): Promise<void> {
  const to = session.namespace
  if (from === to) return
  const move = async ({ object, locate }: Manifest): Promise<void> => {
    const isRebound = subjectsOf(object).some((subject) => namespaceOf(subject) === from)
    moveObject(object, from, to)
    if (isRebound) await avoidSharedBinding(session, object, to)
    const path = mentionOf(object, from)
    if (!path) return
    const text = `\`${formatPath(path)}\` still refers to namespace \`${from}\`. If it should follow, write it with a variable.`
    session.journal.warn(text, object, locate(path))
  }
  await Promise.all(manifests.map(move))
}
