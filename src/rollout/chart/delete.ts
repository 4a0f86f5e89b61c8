// `delete` for a Helm release.
import { ANNOTATIONS } from '../../model/annotations.js'
import { Fault, naming } from '../../model/fault.js'
import { idOf } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { isPreviewed } from '../../plan/item.js'
import { askedToKeep } from '../../plan/prune.js'
import type { Removal } from '../../plan/removal.js'
import { helmKeeps } from '../../projects/helm/annotations.js'
import { contentOf } from '../../projects/helm/storage.js'
import { remove } from '../commands/delete.js'
import { awaitGone } from '../execute/delete.js'
import { execute } from '../execute/executor.js'
import type { Outcome } from '../outcome.js'
import { otherReleaseIn } from '../release/containers.js'
import { ownNamespace } from '../release/ownership.js'
import type { Session } from '../session.js'
import { closing } from './change.js'
import { judgeDropped } from './data.js'
import { Helm } from './helm.js'
import { hooksFor, itemsOfRelease } from './items.js'
import { previewHooks } from './preview.js'
import { closeUninstall, unlockedRevisions } from './revisions.js'
import { helmStep } from './step.js'
import { maskEnvValues } from './values.js'

function refusalOf({ object, reason, until }: Removal['kept'][number]): Cause {
  const letGo = until === 'annotated' ? ` To let it go, annotate it \`${ANNOTATIONS.prune}: "true"\`.` : ''
  return {
    code: 'operation-refused',
    title: `\`helm uninstall\` would delete it, but ${reason}.`,
    remedy: `To keep it, annotate it \`helm.sh/resource-policy: keep\` in the chart, and deploy that first.${letGo}`,
    ...naming(object),
  }
}

export async function deleteChart(session: Session, helm: Helm): Promise<Outcome> {
  const { options, namespace } = session
  const name = options.release ?? ''
  const [[latest], home] = await Promise.all([unlockedRevisions(session), ownNamespace(session, { name, namespace })])
  if (!latest) return remove(session)
  maskEnvValues(session, latest)
  const { ordinary, hooks } = await itemsOfRelease(session, contentOf(latest))
  // `helm uninstall` heeds only the stored manifest, and no mark on a live object.
  const spared = new Set(ordinary.flatMap(({ object }) => (helmKeeps(object) ? [idOf(object)] : [])))
  const judged = await judgeDropped(session, latest.status === 'uninstalled' ? [] : ordinary, [])
  const isOwnHome = home !== undefined && isPreviewed(home)
  const takesAll =
    isOwnHome &&
    options.deleteNamespace &&
    !askedToKeep(home.live ?? home.object) &&
    !(await otherReleaseIn(session, home.object, { name, namespace }))
  const threatened = judged.kept.filter(({ object }) => !spared.has(idOf(object)))
  const refused = threatened.filter(({ object }) => !takesAll || object.metadata.namespace !== namespace)
  if (refused.length > 0) throw new Fault(refused.map(refusalOf))

  const removal = {
    going: [...judged.going.filter(({ object }) => !spared.has(idOf(object))), ...threatened],
    kept: judged.kept.filter((each) => !threatened.includes(each)),
    forgotten: [],
  }
  const due = await previewHooks(session, hooksFor(hooks, 'delete'))
  const step = helmStep('Uninstall', {
    helm,
    action: 'delete',
    args: ['uninstall', name],
    ordinary: [],
    hooks: due,
    removal,
  })
  const gone = { type: 'check', run: (now: Session) => awaitGone(now, removal.going) } as const
  const { outcome } = await execute(session, { steps: [step, gone], items: [] })
  // The step is red already, and says why.
  if (outcome.result !== 'succeeded') await closeUninstall(closing(session)).catch(() => undefined)
  if (outcome.result !== 'succeeded' || !isOwnHome) return outcome
  // Only the namespace is left, which goes by the rules for any release.
  const last = await remove(session)
  return { ...last, objects: [...(outcome.objects ?? []), ...(last.objects ?? [])] }
}
