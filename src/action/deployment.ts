// GitHub deployments.
import { isRecord } from '../model/field.js'
import type { GitHub, Task } from './github.js'
import type { GitHubStatus } from './status.js'
import type { Workflow } from './workflow.js'

/** A deployment that may not exist yet. */
export interface Deployment {
  environment: string
  release?: string
  /** Unique to the step and kept in the payload, so that a deployment is found even if its creation got no answer. */
  step: string
  /** Whether to create one where no paused deployment of this commit is there to continue. */
  mayCreate: boolean
  isTransient: boolean
  id?: number
}

export type DeploymentStatus = Omit<GitHubStatus, 'state'> & {
  state: GitHubStatus['state'] | 'in_progress' | 'inactive'
}

const PAYLOAD_KEY = 'rollout-gate'
const RECENT = 30

/** A preview is named as one, or after its pull request's number or branch. `staging` outlives a pull request. */
export function isPreview(environment: string, { pullRequest, branch }: Workflow): boolean {
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .split(/[^a-z\d]+|(?<=[a-z])(?=\d)/)
      .join(' ')} `
  const has = (part: string): boolean => words(environment).includes(words(part))
  if (has('preview') || has('review')) return true
  // A pull request from the branch `staging` to the environment `staging` is no preview.
  return (!!pullRequest && has(String(pullRequest))) || (!!branch && /[^a-z]/i.test(branch) && has(branch))
}

function markOf({ payload }: { payload: unknown }): { step?: unknown; release?: unknown } | undefined {
  const mark = isRecord(payload) ? payload[PAYLOAD_KEY] : undefined
  return isRecord(mark) ? mark : undefined
}

async function stateOf({ octokit, repository }: GitHub, id: number): Promise<string | undefined> {
  const { data } = await octokit.rest.repos.listDeploymentStatuses({ ...repository, deployment_id: id, per_page: 1 })
  return data[0]?.state
}

async function postStatus(github: GitHub, id: number, { state, description, url }: DeploymentStatus): Promise<void> {
  await github.octokit.rest.repos.createDeploymentStatus({
    ...github.repository,
    deployment_id: id,
    state,
    description,
    log_url: github.workflow.runUrl,
    environment_url: url,
  })
}

/** This step's own deployment, or else the one that an earlier step left paused. */
async function find(github: GitHub, { environment, release, step }: Deployment): Promise<number | undefined> {
  const query = { ...github.repository, sha: github.workflow.sha, environment, per_page: RECENT }
  const { data: newestFirst } = await github.octokit.rest.repos.listDeployments(query)
  const own = newestFirst.find((found) => markOf(found)?.step === step)
  if (own) return own.id
  const earlier = newestFirst.find((found) => markOf(found) && (!release || markOf(found)?.release === release))
  return earlier && (await stateOf(github, earlier.id)) === 'pending' ? earlier.id : undefined
}

async function create(github: GitHub, deployment: Deployment): Promise<number | undefined> {
  const { environment, release, step, isTransient } = deployment
  const { data } = await github.octokit.rest.repos.createDeployment({
    ...github.repository,
    ref: github.workflow.sha,
    environment,
    transient_environment: isTransient,
    payload: { [PAYLOAD_KEY]: { step, release } },
    // By default GitHub merges the default branch in, and wants every check green, this job's included.
    auto_merge: false,
    required_contexts: [],
  })
  return 'id' in data ? data.id : undefined
}

/** The release's deployments that are older than `before`, newest first, back to the first inactive one. */
async function* active(
  github: GitHub,
  { environment, release }: Pick<Deployment, 'environment' | 'release'>,
  before = Infinity,
): AsyncGenerator<{ id: number; state?: string }> {
  const { data } = await github.octokit.rest.repos.listDeployments({
    ...github.repository,
    environment,
    per_page: RECENT,
  })
  for (const { id } of data.filter((each) => each.id < before && (markOf(each)?.release ?? release) === release)) {
    const state = await stateOf(github, id)
    if (state === 'inactive') return
    yield { id, state }
  }
}

/** Sets `deployment.id`, and calls `onFound`, before the deployment's state changes. */
export function setDeploymentStatus(deployment: Deployment, status: DeploymentStatus, onFound?: () => void): Task {
  return {
    name: `record the deployment to \`${deployment.environment}\``,
    permission: 'deployments: write',
    async perform(github) {
      deployment.id ??= await find(github, deployment)
      if (deployment.mayCreate) deployment.id ??= await create(github, deployment)
      if (deployment.id === undefined) return
      onFound?.()
      await postStatus(github, deployment.id, status)
      if (status.state !== 'success') return
      // GitHub does this itself, but not in production and not for a transient deployment.
      for await (const { id, state } of active(github, deployment, deployment.id)) {
        if (state === 'success')
          await postStatus(github, id, { state: 'inactive', description: 'Replaced by a later deployment' })
      }
    },
  }
}

export function deactivate(environment: string, release: string | undefined, description: string): Task {
  return {
    name: `mark the deployments to \`${environment}\` inactive`,
    permission: 'deployments: write',
    async perform(github) {
      const ids: number[] = []
      for await (const { id } of active(github, { environment, release })) ids.unshift(id)
      // Oldest first, so that another try finds the rest.
      for (const id of ids) await postStatus(github, id, { state: 'inactive', description })
    },
  }
}
