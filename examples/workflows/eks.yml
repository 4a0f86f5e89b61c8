# Logs in to Amazon EKS with OpenID Connect. The action finds the kubeconfig that the login leaves.
name: Deploy to EKS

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
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - name: Write the kubeconfig
        env:
          CLUSTER: ${{ vars.EKS_CLUSTER }}
        run: aws eks update-kubeconfig --name "$CLUSTER"
      - uses: OWNER/rollout-gate@v1
        with:
          namespace: shop
          manifests: k8s/
