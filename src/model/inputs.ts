// The options table. `action.yml`, the README's tables and `--help` are made from it.

/** The default of an input that is an error when empty, which is how an unset workflow variable arrives. */
export const NOT_SET = '(not set)'

export interface Input {
  description: string
  default?: string
  /** Not an option of the CLI. */
  githubOnly?: boolean
}

export const INPUTS = {
  kubeconfig: {
    default: 'auto',
    description:
      "A kubeconfig's contents, raw or base64. `auto`: `$KUBECONFIG`, else `~/.kube/config`. `in-cluster`: the runner's service account. Empty is an error.",
  },
  context: { default: NOT_SET, description: "The kubeconfig's context to use, instead of its current one." },
  namespace: {
    default: NOT_SET,
    description:
      "The namespace, instead of the context's. An object that names another is then an error, Roles and their bindings aside.",
  },
  command: {
    default: 'deploy',
    description:
      '`deploy`, `plan` (validate and diff), `wait` (write nothing), `status` (judge once), `delete`, `history`, `restart`, `promote`, `abort`, `retry`, `sync` or `rollback`.',
  },
  manifests: { description: 'Files, folders, globs or kustomization folders, one a line or comma-separated.' },
  chart: {
    description:
      'A Helm chart instead of `manifests`: a folder, an archive, an `oci://` address, or a name in `chart-repo`. `release` names the Helm release.',
  },
  'chart-repo': {
    description: "The address of the chart's repository. It may start with a login: `https://USER:PASSWORD@HOST`.",
  },
  'chart-version': {
    default: NOT_SET,
    description: 'The version, or range of versions, of a chart that is fetched. Otherwise the latest.',
  },
  values: { description: 'Values files for `chart`, one a line. Later ones win.' },
  set: { description: '`KEY=VALUE` entries for `chart`, one a line. They win over `values`.' },
  resources: {
    description: 'Live objects that something else deployed, such as `deployment/web` or `shop/sts/db`, one a line.',
  },
  selector: { description: 'A label selector for live objects that something else deployed.' },
  images: {
    default: NOT_SET,
    description:
      '`NAME:TAG`, `NAME@DIGEST` or `OLD=NEW`, one a line. `deploy` and `plan` set them, in `manifests` or on `resources`; other commands assert that they are live, and with `chart` they are always asserted.',
  },
  variables: {
    description:
      "What replaces `${NAME}` and `${NAME:-default}` in manifests and values files, one a line: `NAME=value`, or `NAME` to take it from the step's `env`.",
  },
  'pull-secrets': {
    description:
      "For pod templates, one a line: the `NAME` of a Secret, or `REGISTRY USER VARIABLE` to make one, with the password in that variable of the step's `env`.",
  },
  'replace-namespace': {
    description: 'Objects that name this namespace go to `namespace` instead, and so do references to it in bindings.',
  },
  'restart-on-config-change': {
    default: 'auto',
    description:
      'Roll the workloads whose ConfigMap or Secret this run changes: `true`, `false`, or `auto`, which leaves out StatefulSets and `Recreate` Deployments.',
  },
  timeout: { default: '10m', description: 'One deadline for everything that the step applies and awaits.' },
  'job-timeout': {
    githubOnly: true,
    description: 'One budget for this step and the later steps of this action in the job.',
  },
  'fail-fast': { default: 'true', description: 'Turn red before the deadline on a fault that is not healing.' },
  grace: { default: '45s', description: 'How long a fault that might heal may last without progress.' },
  'stable-for': {
    default: 'auto',
    description:
      'How long new pods must stay ready. `auto`: 10 s from the first one, and a turn of its liveness probe. `0`: no wait.',
  },
  verify: {
    description:
      'A shell script that must pass once the release is live. `$SERVICE_<NAME>_URL` leads to the new pods of each Service.',
  },
  strategy: {
    default: 'rolling',
    description:
      '`canary` or `blue-green` tries the new version of each Deployment where no user meets it, before it takes over.',
  },
  steps: {
    description:
      'For a `strategy`: shares, durations and `pause`, such as `0%, 10%, 2m, pause, 50%`. Default: `0%, 25%` for `canary`, `0%` for `blue-green`.',
  },
  'on-pause': { default: 'wait', description: 'At a pause that needs a person: `wait`, `succeed` or `fail`.' },
  release: {
    description:
      'The name under which applied objects are recorded, for `prune`, `delete`, `history` and `command: rollback`.',
  },
  prune: { default: 'false', description: 'After a success, delete the recorded objects that left the manifests.' },
  rollback: { default: 'false', description: 'After a failure, restore what this run changed. The step stays red.' },
  revision: { description: 'The git revision for `sync` and `wait`, or the one to go back to for `rollback`.' },
  'delete-namespace': {
    default: 'false',
    description:
      '`delete` removes a namespace that the release created with all that is in it, data included, unless another release lives there.',
  },
  logs: {
    default: 'auto',
    description:
      'Show pod logs `always` or `never`. `auto` withholds them in a public repository, and where a Secret of the pod cannot be read to mask it.',
  },
  comment: {
    default: 'false',
    githubOnly: true,
    description:
      'One pull-request comment, updated in place. `true` names objects, fields and causes; `diff` adds values.',
  },
  'commit-status': { githubOnly: true, description: 'Set a commit status of this name.' },
  environment: { githubOnly: true, description: 'Record a GitHub deployment to this environment.' },
  'environment-url': {
    githubOnly: true,
    description: "The deployment's address, instead of the first one found in the cluster.",
  },
  'github-token': {
    default: '${{ github.token }}',
    githubOnly: true,
    description: 'The token for `comment`, `commit-status` and `environment`.',
  },
} satisfies Record<string, Input>

export type InputName = keyof typeof INPUTS

export const OUTPUTS = {
  result: '`succeeded`, `paused`, `progressing`, `failed`, `timed-out`, `superseded` or `cancelled`.',
  message: 'The verdict and its first cause in one line of plain text, for a chat message.',
  changed: '`true` if the run changed the cluster or, for `plan`, would.',
  'failed-pods': 'The rows of the Failed pods table, as a JSON array.',
  'unbound-pvcs': 'The rows of the Unbound PVCs table, as a JSON array.',
  urls: 'The addresses of load balancers, Ingresses and routes, as a JSON array.',
  report:
    'The path of the whole report, as JSON. Any logs that it quotes are in `logs.txt` beside it, at greater length.',
}

const PROGRESSIVE =
  'Remove it: `strategy` shares traffic by the number of pods. To route by weight, deploy an Argo or Kruise Rollout.'
const NOT_NEEDED = 'Remove it: objects are applied as they are written.'

/** Inputs of Azure/k8s-deploy, with what to do instead. Ignoring one would deploy something else than was meant. */
export const REFUSED_INPUTS: Record<string, string> = {
  action: 'Use `command`: `deploy`, `promote` or, for `reject`, `abort`.',
  percentage: 'Use `steps` with `strategy: canary`: `percentage: 20` is `steps: 0%, 20%, pause`.',
  'route-method': PROGRESSIVE,
  'traffic-split-method': PROGRESSIVE,
  'traffic-annotations': PROGRESSIVE,
  'version-switch-buffer': 'Give a duration in `steps`, such as `steps: 0%, 5m`.',
  'baseline-and-canary-replicas': PROGRESSIVE,
  imagepullsecrets: 'Use `pull-secrets`, which takes the same names, one a line.',
  'pull-images': NOT_NEEDED,
  'annotate-resources': NOT_NEEDED,
  'annotate-namespace': NOT_NEEDED,
  'server-side': 'Remove it: every apply is server-side.',
  force: 'Remove it: conflicts are always overwritten, and no object is deleted to get past an immutable field.',
  token: 'Use `github-token`.',
  'skip-tls-verify': "Put the cluster's certificate authority, or `insecure-skip-tls-verify`, in the kubeconfig.",
  'private-cluster': 'Use a runner that can reach the API server, or `proxy-url` in the kubeconfig.',
  'resource-group': 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`.',
  'resource-type': 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`.',
  name: 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`. To name a release, use `release`.',
}
