// The table of links: which fields of the built-in kinds name other objects. Other projects add rows for their kinds.
import type { FieldPath } from './field.js'
import {
  AUTOSCALER,
  CLAIM,
  DEPLOYMENT,
  INGRESS,
  INGRESS_CLASS,
  RBAC_GROUP,
  STATEFUL_SET,
  STORAGE_CLASS,
} from './group-kinds.js'
import type { LinkRow } from './link.js'
import type { GroupKind } from './object.js'

const ROLE = `Role.${RBAC_GROUP}`

/** From a pod spec, in an object of any kind. */
export const POD_LINKS: LinkRow[] = [
  ...['initContainers.*', 'containers.*'].flatMap((container): LinkRow[] => [
    { at: `${container}.env.*.valueFrom.configMapKeyRef.name`, to: 'ConfigMap', as: 'config' },
    { at: `${container}.env.*.valueFrom.secretKeyRef.name`, to: 'Secret', as: 'config' },
    { at: `${container}.envFrom.*.configMapRef.name`, to: 'ConfigMap', as: 'config' },
    { at: `${container}.envFrom.*.secretRef.name`, to: 'Secret', as: 'config' },
  ]),
  { at: 'volumes.*.configMap.name', to: 'ConfigMap', as: 'config' },
  { at: 'volumes.*.secret.secretName', to: 'Secret', as: 'config' },
  { at: 'volumes.*.projected.sources.*.configMap.name', to: 'ConfigMap', as: 'config' },
  { at: 'volumes.*.projected.sources.*.secret.name', to: 'Secret', as: 'config' },
  { at: 'volumes.*.csi.nodePublishSecretRef.name', to: 'Secret', as: 'credential' },
  { at: 'volumes.*.azureFile.secretName', to: 'Secret', as: 'credential' },
  { at: 'volumes.*.*.secretRef.name', to: 'Secret', as: 'credential' },
  { at: 'imagePullSecrets.*.name', to: 'Secret', as: 'credential', optional: true },
  { at: 'volumes.*.persistentVolumeClaim.claimName', to: CLAIM, as: 'claim' },
  { at: 'volumes.*.ephemeral.volumeClaimTemplate.spec.storageClassName', to: STORAGE_CLASS, as: 'class' },
  { at: 'serviceAccountName', to: 'ServiceAccount', as: 'account', fallback: 'default' },
  { at: 'priorityClassName', to: 'PriorityClass.scheduling.k8s.io', as: 'class' },
  { at: 'runtimeClassName', to: 'RuntimeClass.node.k8s.io', as: 'class' },
]

const BINDING: LinkRow[] = [
  { at: 'roleRef.name', to: ROLE, as: 'role' },
  { at: 'subjects.*.name', to: 'ServiceAccount', as: 'subject', optional: true },
]
const WEBHOOKS: LinkRow[] = [{ at: 'webhooks.*.clientConfig.service.name', to: 'Service', as: 'backend' }]

export const BUILT_IN_LINKS: Record<GroupKind, LinkRow[]> = {
  ServiceAccount: [{ at: 'imagePullSecrets.*.name', to: 'Secret', as: 'credential', optional: true }],
  [STATEFUL_SET]: [
    { at: 'spec.volumeClaimTemplates.*.spec.storageClassName', to: STORAGE_CLASS, as: 'class' },
    { at: 'spec.serviceName', to: 'Service', as: 'backend', optional: true },
  ],
  [CLAIM]: [
    { at: 'spec.storageClassName', to: STORAGE_CLASS, as: 'class' },
    { at: 'spec.volumeName', to: 'PersistentVolume', as: 'source' },
  ],
  PersistentVolume: ['spec.csi.*.name', 'spec.*.secretRef.name'].map((at) => ({ at, to: 'Secret', as: 'reference' })),
  [INGRESS]: [
    { at: 'spec.defaultBackend.service.name', to: 'Service', as: 'backend' },
    { at: 'spec.rules.*.http.paths.*.backend.service.name', to: 'Service', as: 'backend' },
    { at: 'spec.tls.*.secretName', to: 'Secret', as: 'certificate', optional: true },
    { at: 'spec.ingressClassName', to: INGRESS_CLASS, as: 'class', optional: true },
  ],
  [AUTOSCALER]: [{ at: 'spec.scaleTargetRef.name', to: DEPLOYMENT, as: 'target' }],
  [`RoleBinding.${RBAC_GROUP}`]: BINDING,
  [`ClusterRoleBinding.${RBAC_GROUP}`]: BINDING,
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'APIService.apiregistration.k8s.io': [{ at: 'spec.service.name', to: 'Service', as: 'backend' }],
}

/** Where a kind selects pods by their labels. */
export const POD_SELECTORS: Record<GroupKind, FieldPath> = {
  Service: ['spec', 'selector'],
  'NetworkPolicy.networking.k8s.io': ['spec', 'podSelector', 'matchLabels'],
}
