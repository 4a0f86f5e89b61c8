# Beside deploy.yaml and wait.yaml, for `strategy: canary` or `blue-green`, and for their `promote` and `abort`.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-strategy
rules:
  # A trial is a ReplicaSet. Its copies of config go with it, so they need no right to delete.
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [create, patch, delete]
  # To open the readiness gate that keeps a trial's pods out of the Services.
  - apiGroups: ['']
    resources: [pods/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-strategy
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-strategy }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
