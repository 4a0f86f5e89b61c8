# Tries each push to main on a tenth of the pods, and asks a person before it goes further.
# Give the environment `production-approval` required reviewers. The account needs ../rbac/strategy.yaml, beside
# wait.yaml, deploy.yaml and delete.yaml.
name: Canary

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: deploy-production
  cancel-in-progress: false

env:
  IMAGE: ghcr.io/acme/web:${{ github.sha }}
  VERIFY: curl -fsS "$SERVICE_WEB_URL/api/health"

jobs:
  try:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          images: ${{ env.IMAGE }}
          release: shop
          prune: true
          rollback: true
          strategy: canary
          steps: 0%, 10%, 2m, pause, 50%
          verify: ${{ env.VERIFY }}
          on-pause: succeed
          commit-status: production

  promote:
    needs: try
    environment: production-approval
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The same inputs. The steps go on from the pause.
      - uses: OWNER/rollout-gate@v1
        with:
          command: promote
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          images: ${{ env.IMAGE }}
          release: shop
          prune: true
          rollback: true
          strategy: canary
          verify: ${{ env.VERIFY }}
          commit-status: production

  # A rejected approval fails the job before it.
  abort:
    needs: [try, promote]
    if: always() && needs.try.result == 'success' && needs.promote.result != 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        with:
          command: abort
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          strategy: canary
          commit-status: production
