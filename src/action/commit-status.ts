import type { Task } from './github.js'
import type { GitHubStatus } from './status.js'

export const RUNNING: GitHubStatus = { state: 'pending', description: 'In progress' }

export function setStatus(context: string, { state, description }: GitHubStatus): Task {
  return {
    name: `set the commit status \`${context}\``,
    permission: 'statuses: write',
    async perform({ octokit, repository, workflow: { sha, runUrl: target_url } }) {
      await octokit.rest.repos.createCommitStatus({ ...repository, sha, context, state, description, target_url })
    },
  }
}

/** For the post step: a later step of the run may have given this status a newer verdict, which must stand. */
export function setStatusUnlessDecided(context: string, verdict: GitHubStatus): Task {
  const task = setStatus(context, verdict)
  return {
    ...task,
    async perform(github) {
      const { octokit, repository, workflow } = github
      const query = { ...repository, ref: workflow.sha, per_page: 100 }
      const { data: newestFirst } = await octokit.rest.repos.listCommitStatusesForRef(query)
      const latest = newestFirst.find((status) => status.context.toLowerCase() === context.toLowerCase())
      const isDecided = latest?.target_url === workflow.runUrl && latest.description !== RUNNING.description
      // A failure may replace a success of the same run, whichever came first: that is the safe side.
      if (!isDecided || (latest.state === 'success' && verdict.state === 'failure')) await task.perform(github)
    },
  }
}
