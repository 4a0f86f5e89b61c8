# With wait.yaml, for `verify`. It opens every port of every pod in the namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-verify
rules:
  - apiGroups: ['']
    resources: [pods/portforward]
    verbs: [get, create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-verify
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-verify }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
