// One comment for each pull request, cluster and set of objects. A hidden first line identifies it.
import { digest } from '../model/digest.js'
import type { Report } from '../model/report.js'
import { renderComment } from '../report/comment.js'
import type { GitHub, Task } from './github.js'

/** `cluster` is unknown where a run ended before it read its kubeconfig. */
interface CommentKey {
  subject: string
  cluster: string
}

interface Posted extends CommentKey {
  id: number
}

const UNKNOWN = 'unknown'
const DIGEST_LENGTH = 8
const MARKER = /^<!-- rollout-gate (\w+) (\w+) -->/

/** Oldest first. A person's comment counts only if the token is theirs: anyone can copy the marker. */
async function listPosted(github: GitHub, pullRequest: number, subject: string): Promise<Posted[]> {
  const { octokit, repository } = github
  const query = { ...repository, issue_number: pullRequest, per_page: 100 }
  const marked = (await octokit.paginate(octokit.rest.issues.listComments, query)).flatMap(({ id, body, user }) => {
    const [, found, cluster = UNKNOWN] = MARKER.exec(body ?? '') ?? []
    return user && found === subject ? [{ id, subject, cluster, user }] : []
  })
  if (marked.every(({ user }) => user.type === 'Bot')) return marked
  // The job's token, like an app's, is refused here.
  const self = await octokit.rest.users.getAuthenticated().catch(() => undefined)
  return marked.filter(({ user }) => user.type === 'Bot' || user.login === self?.data.login)
}

/** The comment of this cluster or, where one side does not know its cluster, the only one that it can be. */
function choose(posted: Posted[], { cluster }: CommentKey): Posted | undefined {
  const on = (wanted: string): Posted | undefined => posted.find((comment) => comment.cluster === wanted)
  return on(cluster) ?? on(UNKNOWN) ?? (cluster === UNKNOWN && posted.length === 1 ? posted[0] : undefined)
}

export function postComment(pullRequest: number, subject: string, report: Report, detail: 'names' | 'values'): Task {
  const key = {
    subject: digest(subject, DIGEST_LENGTH),
    cluster: report.target ? digest(JSON.stringify(report.target), DIGEST_LENGTH) : UNKNOWN,
  }
  const text = renderComment(report, detail)
  return {
    name: 'comment on the pull request',
    permission: 'pull-requests: write',
    async perform(github) {
      const { octokit, repository, workflow } = github
      const { issues } = octokit.rest
      const footer = `<sub>${workflow.sha ? `For ${workflow.sha}, from` : 'From'} [this run](${workflow.runUrl}).</sub>`
      const body = `<!-- rollout-gate ${key.subject} ${key.cluster} -->\n${text.trimEnd()}\n\n${footer}\n`

      const existing = choose(await listPosted(github, pullRequest, key.subject), key)
      if (existing) {
        await issues.updateComment({ ...repository, comment_id: existing.id, body })
        return
      }
      const { data: created } = await issues.createComment({ ...repository, issue_number: pullRequest, body })
      // Another job may have created the same comment meanwhile. The older one stays.
      const posted = await listPosted(github, pullRequest, key.subject)
      const older = posted.find(({ id, cluster }) => cluster === key.cluster && id < created.id)
      if (!older) return
      await issues.updateComment({ ...repository, comment_id: older.id, body })
      await issues.deleteComment({ ...repository, comment_id: created.id })
    },
  }
}
