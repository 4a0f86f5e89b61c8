# Logs in to Google GKE with OpenID Connect. The action finds the kubeconfig that the login leaves.
name: Deploy to GKE

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: deploy-production
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: google-github-actions/get-gke-credentials@v3
        with:
          project_id: ${{ vars.GCP_PROJECT }}
          location: ${{ vars.GKE_LOCATION }}
          cluster_name: ${{ vars.GKE_CLUSTER }}
      - uses: OWNER/rollout-gate@v1
        with:
          namespace: shop
          manifests: k8s/
