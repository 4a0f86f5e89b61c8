# With wait.yaml, for `command: rollback`, `restart`, and `images` on `resources`.
# Beside deploy.yaml, for `rollback: true` on a StatefulSet.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-rollback
rules:
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [patch]
  # Only for StatefulSets, which never replace the broken pod of the revision that is being undone.
  - apiGroups: ['']
    resources: [pods]
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-rollback
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-rollback }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
