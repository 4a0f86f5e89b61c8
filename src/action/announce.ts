// Tells GitHub that the step has started and how it ended. What may be left open is saved first, for the post step.
import * as core from '@actions/core'
import { randomUUID } from 'node:crypto'
import type { Command } from '../model/commands.js'
import type { Report } from '../model/report.js'
import { withoutValues } from '../report/without-values.js'
import { postComment } from './comment.js'
import { RUNNING, setStatus } from './commit-status.js'
import { deactivate, type Deployment, isPreview, setDeploymentStatus } from './deployment.js'
import { type RetryPolicy, type Send, senderOf, type Task } from './github.js'
import type { GitHubInputs } from './inputs.js'
import { type GitHubStatus, isWebAddress, statusOf } from './status.js'
import type { Workflow } from './workflow.js'

/** What GitHub has not been told yet. It is the step's state, which the post step reads. */
export interface UnsentState {
  sha?: string
  verdict?: GitHubStatus
  /** The status's name. */
  commitStatus?: string
  deployment?: Deployment
}

/** These make this commit live, or await it. */
const DEPLOYING: (Command | undefined)[] = ['deploy', 'wait', 'promote', 'retry', 'sync']
/** These only close a deployment that a pause left open. */
const WITHDRAWING: (Command | undefined)[] = ['abort', 'rollback']
/** The start gets one short try: the verdict must wait for it, and replaces it anyway. */
const BRIEF: RetryPolicy = { tries: 1, totalMs: 4000, isLast: false }

function deploymentOf(
  { command, environment, environmentUrl, release }: GitHubInputs,
  workflow: Workflow,
): Deployment | undefined {
  if (!environment) return undefined
  const mayCreate = DEPLOYING.includes(command)
  if (!mayCreate && !WITHDRAWING.includes(command)) return undefined
  if (environmentUrl && !isWebAddress(environmentUrl)) {
    core.warning('`environment-url` is left out, as it is not a web address. Write it like `https://shop.example.com`.')
  }
  return { environment, release, step: randomUUID(), mayCreate, isTransient: isPreview(environment, workflow) }
}

/** Asks for the commit of the pull request that was commented on. */
async function withHead(workflow: Workflow, send: Send): Promise<Workflow> {
  let { sha } = workflow
  await send({
    name: "find the pull request's commit",
    permission: 'pull-requests: read',
    async perform({ octokit, repository }) {
      const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: workflow.pullRequest ?? 0 })
      // Any other checked-out commit is kept: a push since the checkout must not get this run's status.
      if (!sha || sha === data.merge_commit_sha) sha = data.head.sha
    },
  })
  return { ...workflow, sha }
}

/** The rollout does not wait for GitHub: `report` is the rollout's, and still pending. */
export async function announce(
  requests: GitHubInputs,
  given: Workflow,
  report: Promise<Report>,
  stop: AbortSignal,
): Promise<void> {
  const { environment, release, comment, subject } = requests
  const workflow = given.isComment ? await withHead(given, senderOf(requests.token, given, stop)) : given
  const { sha, pullRequest } = workflow
  const send = senderOf(requests.token, workflow, stop)
  const unsent: UnsentState = sha
    ? { sha, commitStatus: requests.commitStatus, deployment: deploymentOf(requests, workflow) }
    : {}
  const save = (): void => core.saveState('unsent', unsent)
  const sendPart = async (part: 'commitStatus' | 'deployment', task: Task, policy?: RetryPolicy): Promise<void> => {
    const answer = await send(task, policy)
    if (answer === 'undelivered' || (answer === 'done' && policy === BRIEF)) return
    unsent[part] = undefined
    save()
  }

  save()
  const { commitStatus, deployment } = unsent
  const [ended] = await Promise.all([
    report.then((ended) => {
      unsent.verdict = statusOf(ended, requests.environmentUrl)
      save()
      return { report: ended, verdict: unsent.verdict }
    }),
    commitStatus && sendPart('commitStatus', setStatus(commitStatus, RUNNING), BRIEF),
    deployment &&
      sendPart('deployment', setDeploymentStatus(deployment, { ...RUNNING, state: 'in_progress' }, save), BRIEF),
  ])
  if (comment && !pullRequest) core.info('No comment is posted, as this run is not for a pull request.')
  const isDeleted = ended.report.command === 'delete' && ended.report.passed
  await Promise.all([
    unsent.commitStatus && sendPart('commitStatus', setStatus(unsent.commitStatus, ended.verdict)),
    unsent.deployment && sendPart('deployment', setDeploymentStatus(unsent.deployment, ended.verdict, save)),
    environment && isDeleted && send(deactivate(environment, release, ended.verdict.description)),
    comment &&
      pullRequest &&
      send(postComment(pullRequest, subject, withoutValues(ended.report, requests.envValues), comment)),
  ])
}
