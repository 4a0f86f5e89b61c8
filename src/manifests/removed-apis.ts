// API versions that Kubernetes has stopped serving.

/** What was removed by this version of Kubernetes is refused without asking the cluster. */
export const LONG_GONE = 28

const WORKLOADS = 'Deployment DaemonSet ReplicaSet StatefulSet ControllerRevision'
const FLOW_CONTROL = 'FlowSchema PriorityLevelConfiguration'
const POD_SECURITY = 'Pod Security admission'
const REVIEWS = 'SubjectAccessReview LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview'

/** Without a replacement, it is `v1` of the same group. */
const REMOVALS: [apiVersion: string, kinds: string, minor: number, replacement?: string][] = [
  ['extensions/v1beta1', WORKLOADS, 16, 'apps/v1'],
  ['extensions/v1beta1', 'NetworkPolicy', 16, 'networking.k8s.io/v1'],
  ['extensions/v1beta1', 'PodSecurityPolicy', 16, POD_SECURITY],
  ['apps/v1beta1', WORKLOADS, 16],
  ['apps/v1beta2', WORKLOADS, 16],
  ['batch/v2alpha1', 'CronJob', 21],
  ['extensions/v1beta1', 'Ingress', 22, 'networking.k8s.io/v1'],
  ['networking.k8s.io/v1beta1', 'Ingress IngressClass', 22],
  ['admissionregistration.k8s.io/v1beta1', 'MutatingWebhookConfiguration ValidatingWebhookConfiguration', 22],
  ['apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', 22],
  ['apiregistration.k8s.io/v1beta1', 'APIService', 22],
  ['authentication.k8s.io/v1beta1', 'TokenReview', 22],
  ['authorization.k8s.io/v1beta1', REVIEWS, 22],
  ['certificates.k8s.io/v1beta1', 'CertificateSigningRequest', 22],
  ['coordination.k8s.io/v1beta1', 'Lease', 22],
  ['rbac.authorization.k8s.io/v1beta1', 'Role RoleBinding ClusterRole ClusterRoleBinding', 22],
  ['scheduling.k8s.io/v1beta1', 'PriorityClass', 22],
  ['storage.k8s.io/v1beta1', 'CSIDriver CSINode StorageClass VolumeAttachment', 22],
  ['autoscaling/v2beta1', 'HorizontalPodAutoscaler', 25, 'autoscaling/v2'],
  ['batch/v1beta1', 'CronJob', 25],
  ['discovery.k8s.io/v1beta1', 'EndpointSlice', 25],
  ['events.k8s.io/v1beta1', 'Event', 25],
  ['node.k8s.io/v1beta1', 'RuntimeClass', 25],
  ['policy/v1beta1', 'PodDisruptionBudget', 25],
  ['policy/v1beta1', 'PodSecurityPolicy', 25, POD_SECURITY],
  ['autoscaling/v2beta2', 'HorizontalPodAutoscaler', 26, 'autoscaling/v2'],
  ['flowcontrol.apiserver.k8s.io/v1beta1', FLOW_CONTROL, 26],
  ['storage.k8s.io/v1beta1', 'CSIStorageCapacity', 27],
  ['flowcontrol.apiserver.k8s.io/v1beta2', FLOW_CONTROL, 29],
  ['flowcontrol.apiserver.k8s.io/v1beta3', FLOW_CONTROL, 32],
]

/** Undefined unless the API was removed, by that minor version at the latest. */
export function explainRemoval(
  apiVersion: string,
  kind: string,
  by: number = Infinity,
): { title: string; remedy: string } | undefined {
  const row = REMOVALS.find(([version, kinds]) => version === apiVersion && kinds.split(' ').includes(kind))
  if (!row || row[2] > by) return undefined
  const [, , minor, replacement = apiVersion.replace(/[^/]+$/, 'v1')] = row
  return {
    title: `${kind} was removed from \`${apiVersion}\` in Kubernetes 1.${minor}.`,
    remedy:
      replacement === POD_SECURITY
        ? `Remove the object, and label the namespace for ${POD_SECURITY} instead.`
        : `Use \`apiVersion: ${replacement}\`. Some fields may differ there.`,
  }
}
