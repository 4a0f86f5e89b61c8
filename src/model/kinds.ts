// The built-in kinds that we read, from client-node's models.
import type * as k8s from '@kubernetes/client-node'
import type { KubeObject, Plain } from './object.js'

type Model<T> = Omit<Plain<T>, 'apiVersion' | 'kind' | 'metadata'> & Omit<KubeObject, 'spec' | 'status'>

export type ControllerRevision = Model<k8s.V1ControllerRevision>
export type Crd = Model<k8s.V1CustomResourceDefinition>
export type DaemonSet = Model<k8s.V1DaemonSet>
export type Deployment = Model<k8s.V1Deployment>
export type Event = Model<k8s.CoreV1Event>
export type Ingress = Model<k8s.V1Ingress>
export type Job = Model<k8s.V1Job>
export type PersistentVolumeClaim = Model<k8s.V1PersistentVolumeClaim>
export type Pod = Model<k8s.V1Pod>
export type ReplicaSet = Model<k8s.V1ReplicaSet>
export type Service = Model<k8s.V1Service>
export type StatefulSet = Model<k8s.V1StatefulSet>
export type StorageClass = Model<k8s.V1StorageClass>

/** A ConfigMap or a Secret. */
export type Config = Model<k8s.V1ConfigMap & k8s.V1Secret>

export type Container = Plain<k8s.V1Container>
export type ContainerStatus = Plain<k8s.V1ContainerStatus>
export type LabelSelector = Plain<k8s.V1LabelSelector>
export type PodSpec = Plain<k8s.V1PodSpec>
export type PodTemplate = Plain<k8s.V1PodTemplateSpec>
