# For `plan`, whose dry run needs the right to write, and with wait.yaml for `deploy`.
# Make the kinds those of your manifests. Keep `configmaps` if you give `release`: its record is one.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: rollout-gate-deploy
rules:
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [get, create, patch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, create, patch]
  - apiGroups: ['']
    resources: [configmaps, secrets, serviceaccounts, services, persistentvolumeclaims]
    verbs: [get, create, patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, create, patch]
  # A finished Job is replaced to run again.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [delete]
  # To leave alone the replicas that an autoscaler holds.
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list]
  # For predictions. Without one of these rights, less is predicted. The pods are only ever created as a dry run.
  - apiGroups: ['']
    resources: [pods]
    verbs: [create, list]
  - apiGroups: ['']
    resources: [configmaps, serviceaccounts, services, persistentvolumeclaims]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
    verbs: [list]
  # To try a Service's port that its pods neither declare nor probe. It lets the account send GET requests to every pod.
  - apiGroups: ['']
    resources: [pods/proxy]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: rollout-gate-deploy
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: rollout-gate-deploy }
subjects:
  - { kind: ServiceAccount, name: rollout-gate }
