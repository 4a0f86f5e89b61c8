// Drops a prediction's warning once the fault has happened and is listed as a cause.
import type { Notice } from '../../model/report.js'
import type { Outcome } from '../outcome.js'

/** The cause may be about another object than the warning: a StatefulSet's claim, for the StatefulSet. */
export function withoutRepeatedCauses(warnings: Notice[], { causes = [], objects = [] }: Outcome): Notice[] {
  const failed = objects.flatMap(({ kind, name, namespace, state }) =>
    state === 'failed' ? [{ object: `${kind}/${name}`, namespace }] : [],
  )
  const blamed = new Set(
    [...causes, ...failed].flatMap(({ object, namespace }) => [object, `${object} in ${namespace}`]),
  )
  return warnings.filter(({ text }) => {
    const [, name, firstSentence = ''] = /^(.+?): (.+?\.)(?: |$)/.exec(text) ?? []
    return !name || !blamed.has(name) || !causes.some(({ title }) => title.includes(firstSentence))
  })
}
