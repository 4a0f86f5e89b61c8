# The identity that the roles in this folder are bound to. To bind a cloud identity instead, change their `subjects`.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: rollout-gate
automountServiceAccountToken: false
