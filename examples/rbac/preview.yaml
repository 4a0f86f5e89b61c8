# For previews, which create and delete a namespace each. These rights hold in every namespace and include all Secrets,
# so grant them only in a cluster that is kept for previews. Set the namespace of the account on the last line.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: rollout-gate-preview
rules:
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get, create, patch, delete]
  # A namespace is deleted only once every kind in it has been seen to hold no data.
  - apiGroups: ['*']
    resources: ['*']
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [pods, pods/log, pods/proxy]
    verbs: [get]
  # Only as a dry run, for predictions.
  - apiGroups: ['']
    resources: [pods]
    verbs: [create]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [get, create, patch, delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, create, patch, delete]
  - apiGroups: ['']
    resources: [configmaps, secrets, serviceaccounts, services, persistentvolumeclaims]
    verbs: [get, create, patch, delete]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: rollout-gate-preview
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: rollout-gate-preview }
subjects:
  - { kind: ServiceAccount, name: rollout-gate, namespace: shop }
