// The kinds that every supported Kubernetes serves, so that using them costs no discovery.
import type { ResourceType } from '../model/object.js'

export interface NamedType extends ResourceType {
  /** What kubectl takes for it, in lower case: its kind, plural and short names. */
  names: string[]
}

type Traits = '' | 'status' | 'cluster' | 'cluster status'
type Row = [kind: string, plural: string, traits: Traits, ...shortNames: string[]]

const TABLE: Record<string, Row[]> = {
  v1: [
    ['ConfigMap', 'configmaps', '', 'cm'],
    ['Endpoints', 'endpoints', '', 'ep'],
    ['Event', 'events', '', 'ev'],
    ['LimitRange', 'limitranges', '', 'limits'],
    ['Namespace', 'namespaces', 'cluster status', 'ns'],
    ['Node', 'nodes', 'cluster status', 'no'],
    ['PersistentVolume', 'persistentvolumes', 'cluster status', 'pv'],
    ['PersistentVolumeClaim', 'persistentvolumeclaims', 'status', 'pvc'],
    ['Pod', 'pods', 'status', 'po'],
    ['PodTemplate', 'podtemplates', ''],
    ['ReplicationController', 'replicationcontrollers', 'status', 'rc'],
    ['ResourceQuota', 'resourcequotas', 'status', 'quota'],
    ['Secret', 'secrets', ''],
    ['Service', 'services', 'status', 'svc'],
    ['ServiceAccount', 'serviceaccounts', '', 'sa'],
  ],
  'admissionregistration.k8s.io/v1': [
    ['MutatingWebhookConfiguration', 'mutatingwebhookconfigurations', 'cluster'],
    ['ValidatingWebhookConfiguration', 'validatingwebhookconfigurations', 'cluster'],
  ],
  'apiextensions.k8s.io/v1': [
    ['CustomResourceDefinition', 'customresourcedefinitions', 'cluster status', 'crd', 'crds'],
  ],
  'apiregistration.k8s.io/v1': [['APIService', 'apiservices', 'cluster status']],
  'apps/v1': [
    ['ControllerRevision', 'controllerrevisions', ''],
    ['DaemonSet', 'daemonsets', 'status', 'ds'],
    ['Deployment', 'deployments', 'status', 'deploy'],
    ['ReplicaSet', 'replicasets', 'status', 'rs'],
    ['StatefulSet', 'statefulsets', 'status', 'sts'],
  ],
  'authorization.k8s.io/v1': [
    ['SelfSubjectAccessReview', 'selfsubjectaccessreviews', 'cluster'],
    ['SelfSubjectRulesReview', 'selfsubjectrulesreviews', 'cluster'],
  ],
  'autoscaling/v2': [['HorizontalPodAutoscaler', 'horizontalpodautoscalers', 'status', 'hpa']],
  'batch/v1': [
    ['CronJob', 'cronjobs', 'status', 'cj'],
    ['Job', 'jobs', 'status'],
  ],
  'coordination.k8s.io/v1': [['Lease', 'leases', '']],
  'discovery.k8s.io/v1': [['EndpointSlice', 'endpointslices', '']],
  'networking.k8s.io/v1': [
    ['Ingress', 'ingresses', 'status', 'ing'],
    ['IngressClass', 'ingressclasses', 'cluster'],
    ['NetworkPolicy', 'networkpolicies', '', 'netpol'],
  ],
  'node.k8s.io/v1': [['RuntimeClass', 'runtimeclasses', 'cluster']],
  'policy/v1': [['PodDisruptionBudget', 'poddisruptionbudgets', 'status', 'pdb']],
  'rbac.authorization.k8s.io/v1': [
    ['ClusterRole', 'clusterroles', 'cluster'],
    ['ClusterRoleBinding', 'clusterrolebindings', 'cluster'],
    ['Role', 'roles', ''],
    ['RoleBinding', 'rolebindings', ''],
  ],
  'scheduling.k8s.io/v1': [['PriorityClass', 'priorityclasses', 'cluster', 'pc']],
  'storage.k8s.io/v1': [
    ['CSIDriver', 'csidrivers', 'cluster'],
    ['StorageClass', 'storageclasses', 'cluster', 'sc'],
  ],
}

export const BUILTIN_KINDS: NamedType[] = Object.entries(TABLE).flatMap(([apiVersion, rows]) =>
  rows.map(([kind, plural, traits, ...shortNames]) => ({
    apiVersion,
    kind,
    plural,
    namespaced: !traits.includes('cluster'),
    hasStatus: traits.includes('status'),
    names: [kind.toLowerCase(), plural, ...shortNames],
  })),
)
