// Why we differ from a source on built-in, Argo, Kruise and named kinds. The reasons are model-labelled.

const under = (prefix, ...names) => names.map((name) => `${prefix}/${name}`)

export const REASONS = {
  'A declared state is done once reached, with a note; a workload that is paused with every pod new is done too.': [
    ...under(
      'argo-cd/apps.kruise.io',
      'AdvancedCronJob/suspended',
      'DaemonSet/suspended',
      'StatefulSet/partition_suspended',
    ),
    'argo-cd/keda.sh/ScaledJob/keda-suspended',
    'argo-cd/route53.aws.crossplane.io/ResourceRecordSet/suspended_reconcilePaused',
    'argo-cd/rollouts.kruise.io/Rollout/degraded',
    'gitops-engine/job-suspended',
  ],
  'The partition is not reached yet: too few new pods are available.': [
    'argo-cd/apps.kruise.io/CloneSet/partition_suspended',
  ],
  'A pause with a duration ends by itself.': ['argo-cd/rollouts.kruise.io/Rollout/suspended'],
  'The object contradicts itself, as no controller would: its counters, conditions or parents do not fit together.': [
    ...under('argo-cd/apps.kruise.io', 'CloneSet/healthy', 'CloneSet/suspended', 'DaemonSet/partition_suspended'),
    'argo-cd/gateway.networking.k8s.io/HTTPRoute/healthy_multiple_generations',
    ...under('kstatus', 'stsOK', 'dsBadStatus', 'dsLessReady', 'depNotProgressing', 'depNotAvailable'),
    ...under('kstatus', 'rsLessReady', 'rsReplicaFailure'),
  ],
  'Not ready, and nothing in the status tells a failure from a start: red at the deadline.': [
    'argo-cd/apiextensions.k8s.io/CustomResourceDefinition/crd-v1-not-established-degraded',
    'argo-cd/monitoring.coreos.com/Prometheus/degraded',
    'argo-cd/operator.knative.dev/KnativeServing/degraded',
    'argo-cd/pkg.crossplane.io/Provider/degraded_healthy',
  ],
  'It works, though not ideally: a schema that is not structural is served, and a scaler falls back as configured.': [
    'argo-cd/apiextensions.k8s.io/CustomResourceDefinition/crd-v1-non-structual-degraded',
    'argo-cd/keda.sh/ScaledObject/keda-fallback',
  ],
  'Schedules, autoscalers and disruption budgets are applied, not awaited: their state is not about the release.': [
    ...under('argo-cd', 'apps.kruise.io/AdvancedCronJob/notScheduled', 'batch/CronJob/degraded'),
    'argo-cd/policy/PodDisruptionBudget/progressing',
    ...under('gitops-engine', 'hpa-v2-degraded', 'hpa-v2-progressing', 'hpa-v1-degraded', 'hpa-v1-progressing'),
    ...under('gitops-engine', 'hpa-v1-degraded-failedgetobjectmetric', 'hpa-v1-progressing-with-no-annotations'),
    'kstatus/pdbNotObserved',
  ],
  "A pod's faults are found by src/diagnosis, which this score leaves out.": [
    ...under('gitops-engine', 'pod-crashloop', 'pod-imagepullbackoff', 'pod-error'),
    'gitops-engine/pod-running-restart-never-with-ignore-annotation-backoff',
    ...under('kstatus', 'podUnschedulable', 'podCrashLooping'),
  ],
  'Kruise also reports a refused pod in an event, which src/diagnosis reads. A CloneSet never clears the condition.':
    under('argo-cd/apps.kruise.io', 'CloneSet/degraded', 'StatefulSet/degraded'),
  'A task is ready only once it has succeeded, and a load balancer once it has an address.': [
    'gitops-engine/pod-running-restart-never-with-ignore-annotation',
    ...under('kstatus', 'podCompletedFail', 'jobInProgress', 'serviceLBok'),
  ],
  'An object that is being deleted will never be ready.': ['gitops-engine/pod-deletion'],
}
