# Validates a pull request's manifests against the cluster, and comments with what would change. It writes nothing.
name: Plan

on:
  pull_request:

permissions: {}

concurrency:
  group: plan-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  plan:
    # Forks get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        with:
          # A dry run needs the right to write, and anyone who can push a branch can use this secret.
          kubeconfig: ${{ secrets.KUBECONFIG }}
          command: plan
          namespace: shop
          manifests: k8s/
          # As in the deploy, but without its `env`. A plan shows those values as unknown.
          variables: |
            HOST=shop.example.com
            DB_PASSWORD
          pull-secrets: ghcr.io acme-bot PULL_TOKEN
          release: shop
          prune: true
          comment: true
