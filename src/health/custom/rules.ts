// Which rule judges which custom kind. Any other gets the general one.
import { APPLICATION, ARGO_ROLLOUT, KRUISE_ROLLOUT } from '../../model/group-kinds.js'
import type { HealthRule } from '../../model/health.js'
import type { GroupKind } from '../../model/object.js'
import { application } from './application.js'
import { argoRollout } from './argo-rollout.js'
import { flaggerCanary } from './flagger.js'
import { kruiseRollout } from './kruise-rollout.js'
import { kruiseDaemonSet, kruiseReplicas } from './kruise-workloads.js'
import { answeredBy, helmRepository, runToEnd } from './projects.js'
import { underKruise } from './under-kruise.js'

const ready = answeredBy('Ready')

export const CUSTOM_RULES: Record<GroupKind, HealthRule> = {
  [APPLICATION]: application,
  [ARGO_ROLLOUT]: argoRollout,
  'AnalysisRun.argoproj.io': runToEnd,
  'Experiment.argoproj.io': runToEnd,
  'Workflow.argoproj.io': runToEnd,
  [KRUISE_ROLLOUT]: kruiseRollout,
  'CloneSet.apps.kruise.io': underKruise(kruiseReplicas),
  'StatefulSet.apps.kruise.io': underKruise(kruiseReplicas),
  'DaemonSet.apps.kruise.io': underKruise(kruiseDaemonSet),
  'BroadcastJob.apps.kruise.io': runToEnd,
  'Canary.flagger.app': flaggerCanary,
  'Certificate.cert-manager.io': ready,
  'Issuer.cert-manager.io': ready,
  'ClusterIssuer.cert-manager.io': ready,
  'ExternalSecret.external-secrets.io': ready,
  'PushSecret.external-secrets.io': ready,
  'HelmRepository.source.toolkit.fluxcd.io': helmRepository,
  'Service.serving.knative.dev': ready,
  'ScaledObject.keda.sh': ready,
  'ScaledJob.keda.sh': ready,
  'Prometheus.monitoring.coreos.com': answeredBy('Available'),
  'Alertmanager.monitoring.coreos.com': answeredBy('Available'),
}
