# For `delete`, and beside deploy.yaml for `prune: true` and `rollback: true`. Make the kinds those of your manifests.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-delete
rules:
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [get, delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, delete]
  - apiGroups: ['']
    resources: [configmaps, secrets, serviceaccounts, services, persistentvolumeclaims]
    verbs: [get, delete]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, delete]
  # To update the record of the release.
  - apiGroups: ['']
    resources: [configmaps]
    verbs: [patch]
  # To see what holds data, and what still uses an object. Without these, Secrets, ConfigMaps and claims are kept.
  - apiGroups: ['']
    resources: [persistentvolumeclaims, pods, serviceaccounts]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-delete
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-delete }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
