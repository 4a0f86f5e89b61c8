# With wait.yaml, for `promote`, `abort` and `retry` on an Argo Rollout.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-promote
rules:
  - apiGroups: [argoproj.io]
    resources: [rollouts]
    verbs: [get, list, watch, patch]
  - apiGroups: [argoproj.io]
    resources: [rollouts/status]
    verbs: [patch]
  - apiGroups: [argoproj.io]
    resources: [analysisruns]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-promote
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-promote }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
