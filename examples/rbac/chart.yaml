# Beside wait.yaml and deploy.yaml, for every command on a `chart`. Make the kinds those of your chart and its hooks.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-chart
rules:
  # Helm keeps each revision in a Secret, and `list` reads every Secret of the namespace.
  # With HELM_DRIVER=configmap, write `configmaps` here.
  - apiGroups: ['']
    resources: [secrets]
    verbs: [get, list, watch, create, update, patch, delete]
  # Helm deletes hooks, and whatever leaves the chart. A rollback deletes the broken pod of a StatefulSet.
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [delete]
  - apiGroups: ['']
    resources: [configmaps, secrets, serviceaccounts, services, persistentvolumeclaims, pods]
    verbs: [list, watch, delete]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-chart
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-chart }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
