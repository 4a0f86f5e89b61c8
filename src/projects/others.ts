// The projects of which a few lines say all that we know.
import { answeredBy, runToEnd } from '../health/custom/known-status.js'
import { valueAt } from '../model/field.js'
import { DEPLOYMENT } from '../model/group-kinds.js'
import type { HealthRule } from '../model/health.js'
import type { LinkRow } from '../model/link.js'
import { CREDENTIAL_LINKS } from './credentials.js'
import { externalSecrets } from './external-secrets.js'
import type { Project } from './project.js'

const ready = answeredBy('Ready')

const certManager: Project = {
  kinds: {
    'Certificate.cert-manager.io': {
      rule: ready,
      links: [
        { at: 'spec.secretName', to: 'Secret', as: 'product' },
        { at: 'spec.issuerRef.name', to: 'Issuer.cert-manager.io', as: 'source' },
      ],
    },
    'Issuer.cert-manager.io': { rule: ready, links: CREDENTIAL_LINKS },
    'ClusterIssuer.cert-manager.io': { rule: ready, links: CREDENTIAL_LINKS },
  },
}

const sealedSecrets: Project = {
  kinds: {
    'SealedSecret.bitnami.com': {
      holdsSecret: true,
      links: [{ at: 'spec.template.metadata.name', to: 'Secret', as: 'product', fallback: true }],
    },
  },
}

/** Flux does not reconcile a repository of type `oci`. */
const helmRepository: HealthRule = {
  judge: (object, view, expected) =>
    valueAt(object.spec, ['type']) === 'oci' ? { state: 'applied', message: '' } : ready.judge(object, view, expected),
}

const flux: Project = {
  kinds: { 'HelmRepository.source.toolkit.fluxcd.io': { rule: helmRepository } },
  deployer: { name: 'Flux', managers: /^(kustomize|helm)-controller$/ },
}

const keda: Project = {
  kinds: {
    'ScaledObject.keda.sh': {
      rule: ready,
      autoscales: true,
      links: [{ at: 'spec.scaleTargetRef.name', to: DEPLOYMENT, as: 'target' }],
    },
    'ScaledJob.keda.sh': { rule: ready },
  },
}

function textsAt(value: unknown): string[] {
  return [value].flat().filter((each): each is string => typeof each === 'string' && !each.includes('*'))
}

const ROUTE_BACKENDS: LinkRow[] = [{ at: 'spec.rules.*.backendRefs.*.name', to: 'Service', as: 'backend' }]

const gatewayApi: Project = {
  kinds: {
    'HTTPRoute.gateway.networking.k8s.io': {
      links: ROUTE_BACKENDS,
      createsNothing: true,
      urls: ({ spec }) => textsAt(valueAt(spec, ['hostnames'])).map((host) => `https://${host}`),
    },
    'GRPCRoute.gateway.networking.k8s.io': { links: ROUTE_BACKENDS, createsNothing: true },
    'Gateway.gateway.networking.k8s.io': {
      links: [{ at: 'spec.listeners.*.tls.certificateRefs.*.name', to: 'Secret', as: 'certificate' }],
    },
  },
}

const OPENSHIFT_DEFAULTS = [
  'ConfigMap/(?:openshift-service-ca\\.crt|config-(?:service|trusted)-cabundle)',
  'ServiceAccount/(?:builder|deployer|pipeline)',
  'RoleBinding/(?:system:(?:image-pullers|image-builders|deployers)|pipelines-scc-rolebinding|openshift-pipelines-edit)',
  // Each service account gets these two, with a suffix from Kubernetes' alphabet for generated names.
  'Secret/.+-(?:dockercfg|token)-[bcdfghj-np-tv-xz24-9]{5}',
  // Cluster-wide operators show up in every namespace. One that was installed here also has a Subscription.
  '(?:ClusterServiceVersion|PackageManifest)/.+',
]

const openShift: Project = {
  kinds: {
    'Route.route.openshift.io': {
      createsNothing: true,
      links: ['to', 'alternateBackends.*'].map((field) => ({ at: `spec.${field}.name`, to: 'Service', as: 'backend' })),
      urls: ({ spec }) =>
        textsAt(valueAt(spec, ['host'])).map((host) => `${valueAt(spec, ['tls']) ? 'https' : 'http'}://${host}`),
    },
  },
  namespaceDefaults: new RegExp(`^(?:${OPENSHIFT_DEFAULTS.join('|')})$`),
}

const istio: Project = {
  namespaceDefaults: /^(?:ConfigMap\/istio-ca-(?:root-cert|crl)|NetworkAttachmentDefinition\/(?:.+-)?istio-cni)$/,
}

const knative: Project = {
  kinds: { 'Service.serving.knative.dev': { rule: ready, urls: ({ status }) => textsAt(valueAt(status, ['url'])) } },
}

const prometheusOperator: Project = {
  kinds: {
    'Prometheus.monitoring.coreos.com': { rule: answeredBy('Available') },
    'ServiceMonitor.monitoring.coreos.com': { createsNothing: true },
    'PodMonitor.monitoring.coreos.com': { createsNothing: true },
    'PrometheusRule.monitoring.coreos.com': { createsNothing: true },
    'Alertmanager.monitoring.coreos.com': { rule: answeredBy('Available') },
  },
}

const argoWorkflows: Project = { kinds: { 'Workflow.argoproj.io': { rule: runToEnd } } }

export const OTHERS: Project[] = [
  certManager,
  externalSecrets,
  sealedSecrets,
  flux,
  keda,
  gatewayApi,
  openShift,
  istio,
  knative,
  prometheusOperator,
  argoWorkflows,
  { deployer: { name: 'kapp', managers: /^kapp$/ } },
  { deployer: { name: 'Pulumi', managers: /^pulumi-/ } },
  { deployer: { name: 'Terraform', managers: /^(terraform|HashiCorp$)/i } },
]
