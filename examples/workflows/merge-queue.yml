# Require the status `rollout`. A valid plan lets a pull request enter the queue; a healthy rollout to staging merges it.
# Set the queue's build concurrency to 1, as there is one staging namespace.
name: Merge queue

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: staging-${{ github.event.pull_request.number || 'queue' }}
  cancel-in-progress: false

env:
  IMAGE: ghcr.io/acme/web:${{ github.sha }}

jobs:
  plan:
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        with:
          kubeconfig: ${{ secrets.STAGING_KUBECONFIG }}
          command: plan
          namespace: staging
          manifests: k8s/
          release: shop
          prune: true
          commit-status: rollout

  build:
    if: github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build and push the image
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker build --tag "$IMAGE" .
          docker push "$IMAGE"

  deploy:
    needs: build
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
          kubeconfig: ${{ secrets.STAGING_KUBECONFIG }}
          namespace: staging
          manifests: k8s/
          images: ${{ env.IMAGE }}
          release: shop
          prune: true
          rollback: true
          commit-status: rollout
