# Deploys each pull request to a namespace of its own, and deletes it when the pull request closes.
# Require the status `rollout`, and a pull request cannot merge until its rollout is healthy.
name: Preview

on:
  pull_request:
    types: [opened, reopened, synchronize, closed]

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
    if: github.event.action != 'closed' && github.event.pull_request.head.repo.full_name == github.repository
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
        with:
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          namespace: ${{ env.PREVIEW }}
          manifests: k8s/
          images: ${{ env.IMAGE }}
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
          namespace: ${{ env.PREVIEW }}
          release: preview
          environment: ${{ env.PREVIEW }}
          comment: true
