// Pods and events for the tables of causes.
import { healingOf } from '../../src/model/causes.js'
import { podProblems } from '../../src/diagnosis/pod.js'
import { make } from '../fixtures/objects.js'
import { viewOf } from '../fixtures/view.js'

export const at = (second) => new Date(Date.parse('2027-01-02T10:00:00Z') + second * 1000).toISOString()
export const waiting = (reason, message = '') => ({ state: { waiting: { reason, message } } })
export const event = (reason, message, more?) => ({
  reason,
  message,
  involvedObject: { fieldPath: 'spec.containers{app}' },
  ...more,
})
export const brief = (problems) =>
  problems
    .map(({ code, healing, trying }) => `${code}/${healingOf({ code, healing })}${trying ? ' trying' : ''}`)
    .join()

export function podWith(status, { container, spec, podStatus, metadata } = {}) {
  return make('v1', 'Pod', {
    metadata,
    spec: { nodeName: 'node', containers: [{ name: 'app', image: 'r.test/app:fix-404', ...container }], ...spec },
    status: { containerStatuses: [{ name: 'app', restartCount: 0, ...status }], ...podStatus },
  })
}

export function problemsOf(pod, events = [], around = [], before?) {
  const view = { ...viewOf(around), events: () => events, initial: () => before }
  return podProblems(make('apps/v1', 'Deployment'), pod, view)
}
