# For `wait` and `status`, and beside the role of any other command that awaits a rollout. It reads no Secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-wait
rules:
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [controllerrevisions]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, list, watch]
  - apiGroups: ['']
    resources: [pods, services, persistentvolumeclaims]
    verbs: [get, list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, list, watch]
  # The rest only serves to say why a rollout failed.
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [pods/log]
    verbs: [get]
  - apiGroups: ['']
    resources: [configmaps, serviceaccounts]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-wait
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-wait }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
