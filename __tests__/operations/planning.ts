import { planOperation } from '../../src/plan/operations.js'

export const plan = (object, command, { around = [], revision } = {}) =>
  planOperation(object, { command, id: 'ours', revision, now: () => Date.parse('2026-03-01T10:00:00Z') }, around)

/** What is sent, without its resourceVersion; or the title of the refusal. */
export function sentBy(planning) {
  try {
    return planning()?.writes.map((write) => {
      const { body, subresource } = JSON.parse(JSON.stringify(write.patchFor(write.object)))
      const { metadata, ...fields } = body
      return Array.isArray(body) ? body.at(-1) : { ...fields, ...(subresource && { to: subresource }) }
    })
  } catch (error) {
    if (error.causes?.[0].code !== 'operation-refused') throw error
    return error.message
  }
}

export const outcome = (...args) => sentBy(() => plan(...args))
