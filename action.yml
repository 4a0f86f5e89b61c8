# Made from src/model/inputs.ts by `npm run docs`.
name: Rollout Gate
description: Apply Kubernetes manifests, await the rollout, and say why it failed.
branding:
  icon: check-circle
  color: blue
inputs:
  kubeconfig:
    description: >-
      A kubeconfig's contents, raw or base64. `auto`: `$KUBECONFIG`, else `~/.kube/config`. `in-cluster`: the
      runner's service account. Empty is an error.
    default: auto
  context:
    description: The kubeconfig's context to use, instead of its current one.
    default: (not set)
  namespace:
    description: >-
      The namespace, instead of the context's. An object that names another is then an error, Roles and their
      bindings aside.
    default: (not set)
  command:
    description: >-
      `deploy`, `plan` (validate and diff), `wait` (write nothing), `status` (judge once), `delete`, `history`,
      `restart`, `promote`, `abort`, `retry`, `sync` or `rollback`.
    default: deploy
  manifests:
    description: Files, folders, globs or kustomization folders, one a line or comma-separated.
  chart:
    description: >-
      A Helm chart instead of `manifests`: a folder, an archive, an `oci://` address, or a name in `chart-repo`.
      `release` names the Helm release.
  chart-repo:
    description: "The address of the chart's repository. It may start with a login: `https://USER:PASSWORD@HOST`."
  chart-version:
    description: The version, or range of versions, of a chart that is fetched. Otherwise the latest.
    default: (not set)
  values:
    description: Values files for `chart`, one a line. Later ones win.
  set:
    description: '`KEY=VALUE` entries for `chart`, one a line. They win over `values`.'
  resources:
    description: Live objects that something else deployed, such as `deployment/web` or `shop/sts/db`, one a line.
  selector:
    description: A label selector for live objects that something else deployed.
  images:
    description: >-
      `NAME:TAG`, `NAME@DIGEST` or `OLD=NEW`, one a line. `deploy` and `plan` set them, in `manifests` or on
      `resources`; other commands assert that they are live, and with `chart` they are always asserted.
    default: (not set)
  variables:
    description: >-
      What replaces `${NAME}` and `${NAME:-default}` in manifests and values files, one a line: `NAME=value`, or
      `NAME` to take it from the step's `env`.
  pull-secrets:
    description: >-
      For pod templates, one a line: the `NAME` of a Secret, or `REGISTRY USER VARIABLE` to make one, with the
      password in that variable of the step's `env`.
  replace-namespace:
    description: Objects that name this namespace go to `namespace` instead, and so do references to it in bindings.
  restart-on-config-change:
    description: >-
      Roll the workloads whose ConfigMap or Secret this run changes: `true`, `false`, or `auto`, which leaves
      out StatefulSets and `Recreate` Deployments.
    default: auto
  timeout:
    description: One deadline for everything that the step applies and awaits.
    default: 10m
  job-timeout:
    description: One budget for this step and the later steps of this action in the job.
  fail-fast:
    description: Turn red before the deadline on a fault that is not healing.
    default: 'true'
  grace:
    description: How long a fault that might heal may last without progress.
    default: 45s
  stable-for:
    description: >-
      How long new pods must stay ready. `auto`: 10 s from the first one, and a turn of its liveness probe. `0`:
      no wait.
    default: auto
  verify:
    description: >-
      A shell script that must pass once the release is live. `$SERVICE_<NAME>_URL` leads to the new pods of
      each Service.
  strategy:
    description: >-
      `canary` or `blue-green` tries the new version of each Deployment where no user meets it, before it takes
      over.
    default: rolling
  steps:
    description: >-
      For a `strategy`: shares, durations and `pause`, such as `0%, 10%, 2m, pause, 50%`. Default: `0%, 25%` for
      `canary`, `0%` for `blue-green`.
  on-pause:
    description: 'At a pause that needs a person: `wait`, `succeed` or `fail`.'
    default: wait
  release:
    description: >-
      The name under which applied objects are recorded, for `prune`, `delete`, `history` and `command:
      rollback`.
  prune:
    description: After a success, delete the recorded objects that left the manifests.
    default: 'false'
  rollback:
    description: After a failure, restore what this run changed. The step stays red.
    default: 'false'
  revision:
    description: The git revision for `sync` and `wait`, or the one to go back to for `rollback`.
  delete-namespace:
    description: >-
      `delete` removes a namespace that the release created with all that is in it, data included, unless
      another release lives there.
    default: 'false'
  logs:
    description: >-
      Show pod logs `always` or `never`. `auto` withholds them in a public repository, and where a Secret of the
      pod cannot be read to mask it.
    default: auto
  comment:
    description: One pull-request comment, updated in place. `true` names objects, fields and causes; `diff` adds values.
    default: 'false'
  commit-status:
    description: Set a commit status of this name.
  environment:
    description: Record a GitHub deployment to this environment.
  environment-url:
    description: The deployment's address, instead of the first one found in the cluster.
  github-token:
    description: The token for `comment`, `commit-status` and `environment`.
    default: ${{ github.token }}
outputs:
  result:
    description: '`succeeded`, `paused`, `progressing`, `failed`, `timed-out`, `superseded` or `cancelled`.'
  message:
    description: The verdict and its first cause in one line of plain text, for a chat message.
  changed:
    description: '`true` if the run changed the cluster or, for `plan`, would.'
  failed-pods:
    description: The rows of the Failed pods table, as a JSON array.
  unbound-pvcs:
    description: The rows of the Unbound PVCs table, as a JSON array.
  urls:
    description: The addresses of load balancers, Ingresses and routes, as a JSON array.
  report:
    description: >-
      The path of the whole report, as JSON. Any logs that it quotes are in `logs.txt` beside it, at greater
      length.
runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
