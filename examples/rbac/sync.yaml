# For `sync`, `wait` and the other commands on an Argo CD Application, in the namespace that holds it.
# To have its pods diagnosed, bind the account to the role of wait.yaml in the namespace that it deploys to.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-sync
rules:
  - apiGroups: [argoproj.io]
    resources: [applications]
    verbs: [get, list, watch, patch]
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-sync
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-sync }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
