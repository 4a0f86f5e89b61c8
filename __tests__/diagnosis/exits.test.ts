import { expect, test } from '@jest/globals'
import { unexplained } from '../../src/diagnosis/stalls.js'
import { at, brief, event, podWith, problemsOf, waiting } from './fixtures.js'

/** The failed run lasted from second 0 to second 30. */
const exit = (exitCode, reason = 'Error') => ({
  terminated: { exitCode, reason, startedAt: at(0), finishedAt: at(30) },
})
const down = (code) => ({ restartCount: 2, lastState: exit(code), ...waiting('CrashLoopBackOff') })
const running = (code, restartCount = 1) => ({
  restartCount,
  lastState: exit(code),
  state: { running: { startedAt: at(31) } },
})
const failed = (probe, second, count) =>
  event('Unhealthy', `${probe} probe failed: refused`, { lastTimestamp: at(second), count })
const killing = (second) =>
  event('Killing', 'Container app failed liveness probe, will be restarted', { lastTimestamp: at(second) })

test.each([
  ['is down', down(1), 2, 'crash/might'],
  ['is down, though not shown as backing off', { restartCount: 2, state: exit(1) }, 2, 'crash/might'],
  ['is down again', down(1), 1, 'crash/might'],
  ['runs again', running(1), 0, 'crash/might trying'],
  ['crashed only before this run', running(1), 1, ''],
  ['has recovered', { ...running(1), ready: true }, 0, ''],
])('a container that %s', (_, status, restartCount, expected) => {
  const problems = problemsOf(podWith(status), [], [], podWith({ ...status, restartCount }))
  expect(brief(problems)).toBe(expected)
  for (const { triedAt } of problems) expect(triedAt).toBe(Date.parse(at(0)))
})

test.each([
  ['crashes while its startup probe fails', down(1), [failed('Startup', 29, 9)], 'crash/might'],
  ['is killed by its startup probe', down(137), [failed('Startup', 29, 3)], 'startup-probe/might'],
  ['starts again after that', running(137), [failed('Startup', 40, 4)], 'startup-probe/might trying'],
  ['starts a third time', running(137, 2), [failed('Startup', 29, 6)], 'startup-probe/might'],
  ['is killed by its liveness probe, whose events were dropped', down(1), [killing(29)], 'liveness-probe/might'],
  ['was killed so only in an earlier run', down(1), [killing(-60)], 'crash/might'],
  ['fails it once after the restart', running(137), [failed('Liveness', 40, 4)], 'liveness-probe/might trying'],
  ['is about to be killed again', running(137), [failed('Liveness', 50, 5)], 'liveness-probe/might'],
  ['is killed after one failure that was not dropped', down(137), [failed('Liveness', 9, 1)], 'liveness-probe/might'],
  ['may yet crash again', running(1), [failed('Readiness', 60, 9)], 'crash/might trying'],
  ['has got past its crash, but is not ready', running(1), [failed('Readiness', 70, 9)], 'readiness-probe/usually'],
  [
    'has a hook that fails',
    down(0),
    [event('FailedPostStartHook', '', { lastTimestamp: at(1) })],
    'start-failed/might',
  ],
  ['is OOM-killed unnoticed', { state: exit(137), lastState: exit(137, 'OOMKilled') }, [], 'out-of-memory/might'],
])('a container that %s', (_, status, events, expected) => {
  expect(brief(problemsOf(podWith(status, { container: { readinessProbe: {} } }), events))).toBe(expected)
})

const backOff = event('BackOff', 'Back-off restarting failed container', { lastTimestamp: at(31) })

test.each([
  ['a hook', 137, { lifecycle: { postStart: {} } }, [], true],
  ['a startup probe', 143, { startupProbe: {} }, [], true],
  ['a liveness probe', 0, { livenessProbe: {} }, [], true],
  ['a probe that had no time to kill it', 137, { livenessProbe: { initialDelaySeconds: 60 } }, [], false],
  ['an exit code of its own', 1, { startupProbe: {} }, [], false],
  ['neither hook nor probe', 137, {}, [], false],
  ['a later event', 137, { startupProbe: {} }, [backOff], false],
])("an exit with %s, and the node's event", (_, code, container, events, isAwaited) => {
  const [{ unexplainedAt }] = problemsOf(podWith(down(code), { container }), events)
  expect(unexplainedAt).toBe(isAwaited ? Date.parse(at(30)) : undefined)
})

const withHelper = (main, helper, restartPolicy?) =>
  podWith(main, {
    spec: { restartPolicy: 'Never', initContainers: [{ name: 'helper', restartPolicy }] },
    podStatus: { initContainerStatuses: [{ name: 'helper', restartCount: 0, ...helper }] },
  })

test.each([
  ['still runs', { state: { running: {} } }, 'crash/might'],
  ['is over', { state: exit(0) }, ''],
])('a sidecar that is killed when the work %s', (_, main, expected) => {
  expect(brief(problemsOf(withHelper(main, { state: exit(137) }, 'Always')))).toBe(expected)
})

test('an init container that never ends is named, with its log', () => {
  const pods = [withHelper(waiting('PodInitializing'), { state: { running: {} } })]
  expect(unexplained({ state: 'progressing', groups: [{ isNew: true, pods }] })).toMatchObject({
    title: 'Init container `helper` has not finished.',
    container: 'helper',
    log: 'current',
  })
})
