// The names of the kinds that several layers know.
import type { GroupKind } from './object.js'

export const API_SERVICE = 'APIService.apiregistration.k8s.io'
export const AUTOSCALER = 'HorizontalPodAutoscaler.autoscaling'
export const CLAIM = 'PersistentVolumeClaim'
export const CONTROLLER_REVISION = 'ControllerRevision.apps'
export const CRD = 'CustomResourceDefinition.apiextensions.k8s.io'
export const CRON_JOB = 'CronJob.batch'
export const DAEMON_SET = 'DaemonSet.apps'
export const DEPLOYMENT = 'Deployment.apps'
export const INGRESS = 'Ingress.networking.k8s.io'
export const INGRESS_CLASS = 'IngressClass.networking.k8s.io'
export const JOB = 'Job.batch'
export const REPLICA_SET = 'ReplicaSet.apps'
export const STATEFUL_SET = 'StatefulSet.apps'
export const STORAGE_CLASS = 'StorageClass.storage.k8s.io'

export const RBAC_GROUP = 'rbac.authorization.k8s.io'

/** The workloads that replace their pods when their template changes, with the kind that keeps their revisions. */
export const BUILT_IN_REVISIONS: Record<GroupKind, GroupKind> = {
  [DEPLOYMENT]: REPLICA_SET,
  [STATEFUL_SET]: CONTROLLER_REVISION,
  [DAEMON_SET]: CONTROLLER_REVISION,
}
