// Objects and views for the tables of the custom kinds.
import { ruleFor } from '../../../src/health/rules.js'
import { groupKindOf, idOf } from '../../../src/model/object.js'

export function make(apiVersion, kind, { metadata = {}, ...fields } = {}) {
  const name = metadata.name ?? 'web'
  return {
    apiVersion,
    kind,
    metadata: { name, namespace: 'shop', uid: `${kind}/${name}`, generation: 2, ...metadata },
    ...fields,
  }
}

/** `Ready=False:Creating@2` as a condition about generation 2. */
export function condition(text, more = {}) {
  const [, type, status, reason, generation] = /^([^=]+)=(\w+)(?::(\w+))?(?:@(\d+))?$/.exec(text)
  return { type, status, reason, observedGeneration: generation && Number(generation), ...more }
}

export const conditions = (...texts) => ({ conditions: texts.map((text) => condition(text)) })
export const ownedBy = (owner) => ({ ownerReferences: [{ uid: owner.metadata.uid }] })
export const templateOf = (tag) => ({
  metadata: { labels: { app: 'web' } },
  spec: { containers: [{ name: 'app', image: `app:${tag}` }] },
})

/** One pod for each letter: `r` is ready, any other is not. */
export function podsOf(owner, states, labels = {}) {
  return [...states].map((state, index) =>
    make('v1', 'Pod', {
      metadata: { name: `${owner.metadata.name}-${Object.values(labels)}-${index}`, labels, ...ownedBy(owner) },
      status: conditions(`Ready=${state === 'r' ? 'True' : 'False'}`),
    }),
  )
}

/** Without `objects`, it may read nothing. `before` holds objects as the run first found them. */
export function viewOf(objects?, before = []) {
  const all = objects ?? []
  const ofKind = (groupKind) => all.filter((object) => groupKindOf(object) === groupKind)
  return {
    sees: () => objects !== undefined,
    get: (ref) => all.find((object) => idOf(object) === idOf(ref)),
    list: ofKind,
    owned: (owner, groupKind) =>
      ofKind(groupKind).filter(({ metadata }) =>
        metadata.ownerReferences?.some(({ uid }) => uid === owner.metadata.uid),
      ),
    events: () => [],
    departed: () => [],
    initial: (object) => before.find((earlier) => idOf(earlier) === idOf(object)) ?? object,
  }
}

export function judge(object, { around, before, rule = ruleFor(object), ...expected } = {}) {
  return rule.judge(object, viewOf(around, before), {
    pinned: object,
    waitedMs: 0,
    written: false,
    hasStatus: true,
    ...expected,
  })
}

/** The state, and what is wrong: `progressing condition-failed/might`. */
export function verdictOf({ state, problems = [] }) {
  return [state, ...problems.map(({ code, healing }) => `${code}/${healing}`)].join(' ')
}

export const newPodsOf = ({ groups }) => groups.filter(({ isNew }) => isNew).flatMap(({ pods }) => pods).length
