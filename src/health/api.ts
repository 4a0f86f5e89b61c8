// The rules for CRDs, APIServices and Namespaces.
import type { Health, HealthRule } from '../model/health.js'
import { conditionOf, isTrue, type KubeObject } from '../model/object.js'

function judgeCrd(object: KubeObject): Health {
  const names = conditionOf(object, 'NamesAccepted')
  if (names?.status !== 'False') {
    return isTrue(object, 'Established')
      ? { state: 'ready', message: 'established' }
      : { state: 'progressing', message: 'not established' }
  }
  const title = 'Its names are taken by another CustomResourceDefinition.'
  const remedy = 'Choose other names, or remove the other definition.'
  return {
    state: 'failed',
    message: 'names not accepted',
    problems: [
      { code: 'condition-failed', healing: 'never', title, detail: names.message, remedy, field: ['spec', 'names'] },
    ],
  }
}

function judgeApiService(object: KubeObject): Health {
  const available = conditionOf(object, 'Available')
  if (available?.status === 'True') return { state: 'ready', message: 'available' }
  const title = 'The API is not available.'
  const remedy = 'Check the Service that it names, and the pods behind that.'
  return {
    state: 'progressing',
    message: 'not available',
    problems: available && [
      { code: 'not-ready', title, detail: available.message, remedy, field: ['spec', 'service'] },
    ],
  }
}

export const crd: HealthRule = { judge: judgeCrd }
export const apiService: HealthRule = { judge: judgeApiService }

export const namespace: HealthRule<KubeObject<unknown, { phase?: string }>> = {
  judge: ({ status }) =>
    status?.phase === 'Active'
      ? { state: 'ready', message: 'active' }
      : { state: 'progressing', message: 'not active' },
}
