// Small builders of manifests.
import { dump } from 'js-yaml'

export type Manifests = string | object[]

export interface PodOptions {
  name?: string
  tag?: string
  /** These two are merged over the defaults; `undefined` removes a field. */
  container?: object
  pod?: object
  /** A volume source, mounted at /data. */
  mount?: object
  /** On the node where pods turn ready at once and run nothing. */
  simulated?: boolean
}

export type WorkloadOptions = PodOptions & { spec?: object; metadata?: object }

export function toYaml(manifests: Manifests): string {
  if (typeof manifests === 'string') return manifests
  return manifests.map((manifest) => dump(JSON.parse(JSON.stringify(manifest)), { lineWidth: -1 })).join('---\n')
}

export const image = (tag: string) => `registry.test/app:${tag}`
export const probe = { httpGet: { path: '/', port: 8080 }, periodSeconds: 1 }
export const serve = 'trap exit TERM; httpd -f -p 8080 -h /www & wait'
export const sh = (script: string) => ({ command: ['sh', '-c', script] })

export function object(apiVersion: string, kind: string, name: string, fields: Record<string, unknown> = {}) {
  const { metadata, ...rest } = fields
  return { apiVersion, kind, metadata: { name, ...(metadata as object) }, ...rest }
}

export const configMap = (name: string, data: object) => object('v1', 'ConfigMap', name, { data })
export const secret = (name: string, stringData: object) => object('v1', 'Secret', name, { stringData })
export const service = (name: string, spec?: object) =>
  object('v1', 'Service', name, { spec: { selector: { app: name }, ports: [{ port: 8080 }], ...spec } })

export const claimSpec = (storageClassName?: string) => ({
  accessModes: ['ReadWriteOnce'],
  storageClassName,
  resources: { requests: { storage: '1Gi' } },
})
export const claim = (name: string, storageClass?: string) =>
  object('v1', 'PersistentVolumeClaim', name, { spec: claimSpec(storageClass) })
export const volume = (name: string, storageClassName: string) =>
  object('v1', 'PersistentVolume', name, {
    spec: {
      accessModes: ['ReadWriteOnce'],
      capacity: { storage: '1Gi' },
      storageClassName,
      hostPath: { path: `/var/lib/volumes/${name}` },
    },
  })

export function template({ name = 'web', tag = 'v1', container, pod, mount, simulated }: PodOptions = {}) {
  const volumeMounts = mount && [{ name: 'data', mountPath: '/data' }]
  return {
    metadata: { labels: { app: name } },
    spec: {
      nodeName: simulated ? 'simulated' : undefined,
      terminationGracePeriodSeconds: 1,
      containers: [{ name: 'app', image: image(tag), readinessProbe: probe, volumeMounts, ...container }],
      volumes: mount && [{ name: 'data', ...mount }],
      ...pod,
    },
  }
}

export function workload(apiVersion: string, kind: string) {
  return ({ name = 'web', spec, metadata, ...pod }: WorkloadOptions = {}) =>
    object(apiVersion, kind, name, {
      metadata,
      spec: { selector: { matchLabels: { app: name } }, template: template({ name, ...pod }), ...spec },
    })
}
export const deployment = workload('apps/v1', 'Deployment')
export const statefulSet = workload('apps/v1', 'StatefulSet')
export const daemonSet = workload('apps/v1', 'DaemonSet')

export const web = (options: WorkloadOptions = {}) => deployment({ simulated: true, ...options })

/** The fields of a pod that no node takes. */
export const unplaceable = { nodeSelector: { never: 'here' } }
/** Its pods get no node, so it stays progressing. */
export const stuck = ({ pod, ...options }: WorkloadOptions = {}) =>
  deployment({ ...options, pod: { ...unplaceable, ...pod } })
/** Red at once, and without a kubelet. */
export const doomed = ({ spec, ...options }: WorkloadOptions = {}) =>
  stuck({ ...options, spec: { progressDeadlineSeconds: 1, ...spec } })

export const imageOf = ({ spec }): string => spec.template.spec.containers[0].image

export function job({ name = 'migrate', script, spec, metadata, ...options }: WorkloadOptions & { script: string }) {
  const container = { ...sh(script), readinessProbe: undefined, ...options.container }
  const pod = { restartPolicy: 'Never', ...options.pod }
  return object('batch/v1', 'Job', name, {
    metadata,
    spec: { ...spec, template: template({ ...options, name, container, pod }) },
  })
}

export function cronJob(options: WorkloadOptions & { name: string }) {
  const jobTemplate = { spec: (job({ script: 'true', ...options }) as { spec?: object }).spec }
  return object('batch/v1', 'CronJob', options.name, { spec: { schedule: '0 3 1 1 *', jobTemplate } })
}

export function annotated<T extends { metadata: object }>(manifest: T, annotations: Record<string, string>): T {
  const earlier = (manifest.metadata as { annotations?: object }).annotations
  return { ...manifest, metadata: { ...manifest.metadata, annotations: { ...earlier, ...annotations } } }
}

export const unawaited = <T extends { metadata: object }>(manifest: T) =>
  annotated(manifest, { 'rollout-gate/wait': 'false' })

/** Its faults are met at run time: predictions about it only warn. */
export const unpredicted = <T extends { metadata: object }>(manifest: T) =>
  annotated(manifest, { 'rollout-gate/predict': 'false' })

/** A namespaced kind of any shape, with a status subresource. */
export function crd(group: string, kind: string, version = 'v1') {
  const plural = `${kind.toLowerCase()}s`
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }
  const versions = [{ name: version, served: true, storage: true, subresources: { status: {} }, schema }]
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.${group}`, {
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
  })
}

export const rule = (group: string, resources: string[], verbs: string[]) => ({ apiGroups: [group], resources, verbs })

/** Gives the user of the `limited` kubeconfig these rules in a namespace. */
export function rightsOfLimited(rules: object[]) {
  const apiGroup = 'rbac.authorization.k8s.io'
  return [
    object(`${apiGroup}/v1`, 'Role', 'limited', { rules }),
    object(`${apiGroup}/v1`, 'RoleBinding', 'limited', {
      roleRef: { apiGroup, kind: 'Role', name: 'limited' },
      subjects: [{ apiGroup, kind: 'User', name: 'limited' }],
    }),
  ]
}
