// Tells GitHub that the step has started and how it ended. What may be left open is saved first, for the post step.
import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Command } from '../model/options.js'
import type { Report } from '../model/report.js'
import { postComment } from './comment.js'
import { RUNNING, setStatus } from './commit-status.js'
import { deactivate, type Deployment, setDeploymentStatus } from './deployment.js'
import { type Patience, type Send, senderOf } from './github.js'
import type { Requests } from './inputs.js'
import { isWebAddress, outcomeOf } from './outcome.js'
import { type Owed, saveOwed } from './owed.js'
import type { Workflow } from './workflow.js'

export interface Announcement {
  finish: (report: Report) => Promise<void>
}

/** These make this commit live, or await it. */
const DEPLOYING: (Command | undefined)[] = ['deploy', 'wait', 'promote', 'retry', 'sync']
/** These only close a deployment that a pause left open. */
const WITHDRAWING: (Command | undefined)[] = ['abort', 'rollback']
/** The verdict waits for the start, so that it is never overtaken by it, and makes up for one that was lost. */
const BRIEF: Patience = { tries: 1, totalMs: 4000, isLast: false }

function deploymentOf({ command, environment, environmentUrl, release }: Requests): Deployment | undefined {
  if (!environment) return undefined
  const mayCreate = DEPLOYING.includes(command)
  if (!mayCreate && !WITHDRAWING.includes(command)) return undefined
  if (environmentUrl && !isWebAddress(environmentUrl)) {
    core.warning('`environment-url` is left out, as it is no web address. Write it like `https://shop.example.com`.')
  }
  return { environment, release, step: randomUUID(), mayCreate }
}

async function comment(send: Send, requests: Requests, { pullRequest }: Workflow, report: Report): Promise<void> {
  if (!requests.comment) return
  if (pullRequest === undefined) core.info('No comment is posted, as this run is not for a pull request.')
  else await send(postComment(pullRequest, requests.subject, report, requests.comment))
}

export function announceStart(requests: Requests, workflow: Workflow, stop: AbortSignal): Announcement {
  const { environment, release } = requests
  const send = senderOf(requests.token, workflow, stop)
  const owed: Owed = { commitStatus: requests.commitStatus, deployment: deploymentOf(requests) }
  const save = (): void => saveOwed(owed)
  const dropOn =
    (part: 'commitStatus' | 'deployment', ...answers: string[]) =>
    (answer: string): void => {
      if (!answers.includes(answer)) return
      owed[part] = undefined
      save()
    }

  save()
  const started = Promise.all([
    owed.commitStatus && send(setStatus(owed.commitStatus, RUNNING), BRIEF).then(dropOn('commitStatus', 'refused')),
    owed.deployment &&
      send(setDeploymentStatus(owed.deployment, { ...RUNNING, state: 'in_progress' }, save), BRIEF).then(
        dropOn('deployment', 'refused'),
      ),
  ])
  // It is awaited only at the end, and must not count as unhandled until then.
  started.catch(() => undefined)

  return {
    async finish(report) {
      const outcome = (owed.outcome = outcomeOf(report, requests.environmentUrl))
      save()
      await started
      const { commitStatus, deployment } = owed
      const isDeleted = report.command === 'delete' && report.passed
      await Promise.all([
        commitStatus && send(setStatus(commitStatus, outcome)).then(dropOn('commitStatus', 'done', 'refused')),
        deployment &&
          send(setDeploymentStatus(deployment, outcome, save)).then(dropOn('deployment', 'done', 'refused')),
        environment && isDeleted && send(deactivate(environment, release, outcome.description)),
        comment(send, requests, workflow, report),
      ])
    },
  }
}
