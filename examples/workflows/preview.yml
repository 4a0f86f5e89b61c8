# Deploys each pull request to a namespace and a host of its own, and deletes it when the pull request closes.
# Require the status `rollout`, and a pull request cannot merge until its rollout is healthy.
name: Preview

on:
  pull_request:
    types: [opened, reopened, synchronize]
  # `pull_request` does not fire for a pull request that closes with a merge conflict.
  # Only the tear-down runs on this event. It must never check out the pull request's code.
  pull_request_target:
    types: [closed]

permissions: {}

# A new push, or the tear-down, cancels the run before it.
concurrency:
  group: preview-${{ github.event.pull_request.number }}
  cancel-in-progress: true

env:
  PREVIEW: pr-${{ github.event.pull_request.number }}
  IMAGE: ghcr.io/acme/web:${{ github.sha }}

jobs:
  build:
    # Forks get no secrets. Their status is never set, so it keeps blocking the merge.
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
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
    timeout-minutes: 15
    permissions:
      contents: read
      deployments: write
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        env:
          # Not the job's own token, which expires when the job ends.
          PULL_TOKEN: ${{ secrets.PULL_TOKEN }}
        with:
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          namespace: ${{ env.PREVIEW }}
          # The namespace that the manifests name, if they name one.
          replace-namespace: shop
          manifests: k8s/
          images: ${{ env.IMAGE }}
          # The Ingress has `host: ${HOST}`.
          variables: HOST=${{ env.PREVIEW }}.preview.example.com
          pull-secrets: ghcr.io acme-bot PULL_TOKEN
          release: preview
          prune: true
          commit-status: rollout
          environment: ${{ env.PREVIEW }}
          comment: true

  tear-down:
    if: github.event.action == 'closed' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      deployments: write
      pull-requests: write
    steps:
      - uses: OWNER/rollout-gate@v1
        with:
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          command: delete
          # With its claims, and all else that is in it.
          delete-namespace: true
          namespace: ${{ env.PREVIEW }}
          release: preview
          environment: ${{ env.PREVIEW }}
          comment: true
