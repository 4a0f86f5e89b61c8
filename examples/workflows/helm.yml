# Helm installs the release. The action awaits it, in place of `--wait`, and says why it failed.
name: Helm release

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
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Upgrade the release
        env:
          KUBECONFIG_BASE64: ${{ secrets.KUBECONFIG }}
        run: |
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          trap 'rm -f "$KUBECONFIG"' EXIT
          (umask 077 && base64 --decode <<<"$KUBECONFIG_BASE64" >"$KUBECONFIG")
          helm upgrade --install shop ./chart --namespace shop
      - uses: OWNER/rollout-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          command: wait
          namespace: shop
          selector: app.kubernetes.io/instance=shop
          commit-status: rollout
