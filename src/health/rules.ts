// Which rule judges which kind.
import {
  CLAIM,
  CRD,
  CRON_JOB,
  DAEMON_SET,
  DEPLOYMENT,
  INGRESS,
  JOB,
  REPLICA_SET,
  STATEFUL_SET,
} from '../model/group-kinds.js'
import type { HealthRule } from '../model/health.js'
import { type GroupKind, groupKindOf, isBuiltIn, type KubeObject } from '../model/object.js'
import { ingress, service } from './address.js'
import { apiService, crd, namespace } from './api.js'
import { claim } from './claim.js'
import { general } from './custom/general.js'
import { CUSTOM_RULES } from './custom/rules.js'
import { underKruise } from './custom/under-kruise.js'
import { daemonSet } from './daemon-set.js'
import { deployment } from './deployment.js'
import { cronJob, job } from './job.js'
import { pod } from './pod.js'
import { replicaSet, replicationController } from './replica-set.js'
import { statefulSet } from './stateful-set.js'

const RULES: Record<GroupKind, HealthRule> = {
  [DEPLOYMENT]: underKruise(deployment),
  [STATEFUL_SET]: underKruise(statefulSet),
  [DAEMON_SET]: underKruise(daemonSet),
  [REPLICA_SET]: replicaSet,
  ReplicationController: replicationController,
  [JOB]: job,
  [CRON_JOB]: cronJob,
  Pod: pod,
  [CLAIM]: claim,
  Service: service,
  [INGRESS]: ingress,
  [CRD]: crd,
  'APIService.apiregistration.k8s.io': apiService,
  Namespace: namespace,
  ...CUSTOM_RULES,
}

/** For an object that has no state to await, or must not be awaited. */
export function unjudged(message: string): HealthRule {
  return { judge: () => ({ state: 'applied', message }) }
}

export const STATELESS = unjudged('')

export function ruleFor(object: KubeObject): HealthRule {
  return RULES[groupKindOf(object)] ?? (isBuiltIn(object) ? STATELESS : general)
}
