// The projects of which a few lines say all that we know.
import { answeredBy, runToEnd } from '../health/custom/known-status.js'
import { valueAt } from '../model/field.js'
import type { HealthRule } from '../model/health.js'
import type { LinkRow } from '../model/link.js'
import type { GroupKind } from '../model/object.js'
import { CREDENTIAL_LINKS } from './credentials.js'
import { externalSecrets } from './external-secrets.js'
import { keda } from './keda.js'
import type { KnownKind, Project } from './project.js'

const ready = answeredBy('Ready')

function reference(at: string, to: GroupKind): LinkRow {
  return { at, to, as: 'reference', anyNamespace: true }
}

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

function textsAt(value: unknown): string[] {
  return [value].flat().filter((each): each is string => typeof each === 'string' && !each.includes('*'))
}

const GATEWAY = 'Gateway.gateway.networking.k8s.io'
const PARENTS = reference('spec.parentRefs.*.name', GATEWAY)
const BACKENDS = 'spec.rules.*.backendRefs.*.name'
const HTTP_LINKS: LinkRow[] = [
  { at: BACKENDS, to: 'Service', as: 'backend', anyNamespace: true },
  reference('spec.rules.**.requestMirror.backendRef.name', 'Service'),
  PARENTS,
]
const STREAM_ROUTE: KnownKind = { links: [reference(BACKENDS, 'Service'), PARENTS] }
const CERTIFICATES: LinkRow = {
  at: 'spec.listeners.*.tls.certificateRefs.*.name',
  to: 'Secret',
  as: 'certificate',
  anyNamespace: true,
}

const gatewayApi: Project = {
  kinds: {
    'HTTPRoute.gateway.networking.k8s.io': {
      links: HTTP_LINKS,
      createsNothing: true,
      urls: ({ spec }) => textsAt(valueAt(spec, ['hostnames'])).map((host) => `https://${host}`),
    },
    'GRPCRoute.gateway.networking.k8s.io': { links: HTTP_LINKS, createsNothing: true },
    'TCPRoute.gateway.networking.k8s.io': STREAM_ROUTE,
    'TLSRoute.gateway.networking.k8s.io': STREAM_ROUTE,
    'UDPRoute.gateway.networking.k8s.io': STREAM_ROUTE,
    [GATEWAY]: {
      links: [CERTIFICATES, reference('spec.gatewayClassName', 'GatewayClass.gateway.networking.k8s.io')],
    },
    'ListenerSet.gateway.networking.k8s.io': { links: [CERTIFICATES, reference('spec.parentRef.name', GATEWAY)] },
    // It tells of a user in another namespace to an account that cannot look there.
    'ReferenceGrant.gateway.networking.k8s.io': {
      links: ['Secret', 'Service'].map((to) => ({ at: 'spec.to.*.name', to, as: 'reference' })),
    },
  },
}

const traefik: Project = {
  kinds: {
    'IngressRoute.traefik.io': {
      links: [
        reference('spec.routes.*.services.*.name', 'Service'),
        reference('spec.routes.*.middlewares.*.name', 'Middleware.traefik.io'),
        { at: 'spec.tls.secretName', to: 'Secret', as: 'reference' },
      ],
    },
  },
}

const contour: Project = {
  kinds: {
    'HTTPProxy.projectcontour.io': {
      links: [
        { at: 'spec.**.services.*.name', to: 'Service', as: 'reference' },
        reference('spec.virtualhost.tls.secretName', 'Secret'),
      ],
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
  kinds: {
    'VirtualService.networking.istio.io': { links: [reference('spec.**.destination.host', 'Service')] },
    'Gateway.networking.istio.io': {
      links: [{ at: 'spec.servers.*.tls.credentialName', to: 'Secret', as: 'reference' }],
    },
  },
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
  traefik,
  contour,
  openShift,
  istio,
  knative,
  prometheusOperator,
  argoWorkflows,
  { deployer: { name: 'kapp', managers: /^kapp$/ } },
  { deployer: { name: 'Pulumi', managers: /^pulumi-/ } },
  { deployer: { name: 'Terraform', managers: /^(terraform|HashiCorp$)/i } },
]
