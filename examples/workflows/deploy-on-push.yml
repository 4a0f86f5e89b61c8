# Builds each push to main, deploys it, and rolls back if it does not become healthy.
name: Deploy

on:
  push:
    branches: [main]

permissions: {}

# One deploy at a time. Cancelling one would leave its rollout running with nobody watching.
concurrency:
  group: deploy-production
  cancel-in-progress: false

env:
  IMAGE: ghcr.io/acme/web:${{ github.sha }}

jobs:
  build:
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
      deployments: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollout-gate@v1
        env:
          DB_PASSWORD: ${{ secrets.DB_PASSWORD }}
          # Not the job's own token, which expires when the job ends.
          PULL_TOKEN: ${{ secrets.PULL_TOKEN }}
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          images: ${{ env.IMAGE }}
          # The manifests have `host: ${HOST}`, and a Secret with `password: ${DB_PASSWORD}`.
          variables: |
            HOST=shop.example.com
            DB_PASSWORD
          pull-secrets: ghcr.io acme-bot PULL_TOKEN
          release: shop
          prune: true
          rollback: true
          environment: production
