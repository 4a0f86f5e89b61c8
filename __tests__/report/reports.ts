// Reports to render.

export const reportWith = (fields) => ({
  command: 'deploy',
  result: 'succeeded',
  passed: true,
  changed: true,
  durationMs: 1000,
  causes: [],
  warnings: [],
  notes: [],
  failedPods: [],
  unboundPvcs: [],
  objects: [],
  urls: [],
  ...fields,
})

export const cause = (fields = {}) => ({
  code: 'crash',
  object: 'Deployment/web',
  namespace: 'shop',
  title: 'Container `app` exits with code 3.',
  remedy: 'Fix what its log names.',
  location: { file: 'k8s/web.yaml', line: 12 },
  ...fields,
})

export const crash = cause({
  detail: 'back-off',
  log: { pod: 'web-1', container: 'app', text: '\x1b[31mbad\x1b[0m\r\nbye\n' },
})

export const failedPod = (fields = {}) => ({
  namespace: 'shop',
  pod: 'web-1',
  container: 'app',
  reason: 'CrashLoopBackOff',
  message: 'back-off 10s',
  restarts: 2,
  node: 'worker',
  workload: 'Deployment/web',
  ...fields,
})

export const object = (name, fields = {}) => ({
  kind: 'Deployment',
  name,
  namespace: 'shop',
  change: 'created',
  state: 'ready',
  ...fields,
})

export const revision = (name, isNew, ready) => ({
  name: `ReplicaSet/${name}`,
  isNew,
  pods: [{ name: `${name}-x`, ready, status: ready ? 'Running' : 'Error', restarts: ready ? 0 : 2 }],
})

export const passed = (fields = {}) => reportWith({ target: { context: 'prod', namespace: 'shop' }, ...fields })
export const failed = (fields = {}) => passed({ result: 'failed', passed: false, causes: [cause()], ...fields })

/** A report with `text` in every place where foreign text can be. */
export function filledWith(text, command = 'deploy') {
  const location = { file: text, line: 1 }
  const said = { object: text, namespace: text, title: text, remedy: text, detail: text, location }
  const causes = [
    cause({ ...said, log: { pod: text, container: text, text }, events: [{ reason: text, message: text, count: 2 }] }),
    cause({ ...said, output: text, otherLogs: [{ pod: text, container: text, text }] }),
    cause({ ...said, object: undefined, withheldLog: { reason: text, command: text } }),
  ]
  const workload = object(text, {
    kind: text,
    namespace: text,
    change: 'changed',
    state: 'failed',
    message: text,
    startedMs: 0,
    replicas: 1,
    revisions: [{ name: text, isNew: true, pods: [{ name: text, ready: false, status: text, restarts: 1 }] }],
    diff: [
      { path: text, before: text, after: `${text}.` },
      { path: text, before: `a\n${text}`, after: `${text}\nb` },
    ],
  })
  return failed({
    command,
    target: { context: text, namespace: text },
    release: text,
    causes,
    warnings: [{ text, location }],
    notes: [{ text }],
    failedPods: [failedPod({ namespace: text, pod: text, container: text, reason: text, message: text, node: text })],
    unboundPvcs: [
      { namespace: text, claim: text, phase: text, storageClass: text, size: text, neededBy: [text], why: text },
    ],
    objects: [workload, { ...workload, parts: [workload] }, { ...workload, name: `a${text}`, state: 'applied' }],
    commits: { live: text, failed: text },
    jobLogs: [{ object: text, log: { pod: text, container: text, text } }],
    urls: [text],
    rollback: { result: 'failed', objects: [workload], causes },
  })
}
