# Plans a Helm chart on each pull request, and deploys it on each push to main. Helm stays the owner of the release.
name: Helm release

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: helm-${{ github.ref }}
  cancel-in-progress: false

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
          release: shop
          chart: charts/shop
          values: charts/production.yaml
          set: image.tag=sha-${{ github.sha }}
          # A plan needs no value for it.
          variables: DB_PASSWORD
          comment: true

  deploy:
    if: github.event_name == 'push'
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
        env:
          DB_PASSWORD: ${{ secrets.DB_PASSWORD }}
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          release: shop
          chart: charts/shop
          values: charts/production.yaml
          set: image.tag=sha-${{ github.sha }}
          variables: DB_PASSWORD
          rollback: true
          commit-status: rollout
