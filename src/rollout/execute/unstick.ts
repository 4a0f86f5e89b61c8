import type { Subject } from '../await/subject.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'

/** For a rollback: a StatefulSet does not replace the broken pod of the revision that is being undone, so we do. */
export function statefulSetUnsticker(session: Session): (subject: Subject) => void {
  const { cluster, signal, journal } = session
  const deleted = new Set<string>()
  return ({ findings, object }) => {
    const pod = findings.find(({ problem }) => problem.code === 'blocked-by-old-pod')?.problem.pod
    const uid = pod?.metadata.uid
    if (!pod || !uid || deleted.has(uid)) return
    deleted.add(uid)
    journal.say(`${object.metadata.name}: deleting ${pod.metadata.name}, which blocks the rollback`)
    builtInType(session, 'Pod')
      .then((type) => cluster.remove(type, pod.metadata, { signal }))
      .catch(() =>
        journal.warn(`Its pod \`${pod.metadata.name}\` blocks the rollback, and could not be deleted.`, object),
      )
  }
}
