// Which rule judges which built-in kind.
import {
  API_SERVICE,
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
import { daemonSet } from './daemon-set.js'
import { deployment } from './deployment.js'
import { cronJob, job } from './job.js'
import { pod } from './pod.js'
import { replicaSet, replicationController } from './replica-set.js'
import { statefulSet } from './stateful-set.js'

const RULES: Record<GroupKind, HealthRule> = {
  [DEPLOYMENT]: deployment,
  [STATEFUL_SET]: statefulSet,
  [DAEMON_SET]: daemonSet,
  [REPLICA_SET]: replicaSet,
  ReplicationController: replicationController,
  [JOB]: job,
  [CRON_JOB]: cronJob,
  Pod: pod,
  [CLAIM]: claim,
  Service: service,
  [INGRESS]: ingress,
  [CRD]: crd,
  [API_SERVICE]: apiService,
  Namespace: namespace,
}

/** For an object that has no state to await, or must not be awaited. */
export function unjudged(message: string): HealthRule {
  return { judge: () => ({ state: 'applied', message }) }
}

export const STATELESS = unjudged('')

/** Undefined for a custom kind. */
export function builtInRuleFor(object: KubeObject): HealthRule | undefined {
  return RULES[groupKindOf(object)] ?? (isBuiltIn(object) ? STATELESS : undefined)
}
