// A Job that ran on a trial's copies of config differs from its manifest for good, since its template cannot change.
import { BOOKKEEPING, RAN_ON_COPIES } from '../../model/annotations.js'
import { digest } from '../../model/digest.js'
import { isRecord } from '../../model/field.js'
import { parseJson } from '../../model/json.js'
import { annotationOf, displayName, type KubeObject, withAnnotation } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { asItWillBe, type Previewed } from '../item.js'
import { configNamedBy, type Copies, dataOf, withCopies } from './trial.js'

/** Of the ConfigMaps for whose change it runs again. A trial that failed may have had other data than the next deploy. */
function scriptsDigest(task: KubeObject, copies: Copies, items: Previewed[]): string {
  const tokens = templateOf(task)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]?.split(' ') ?? []
  const scripts = items.filter(
    ({ object }) =>
      object.kind === 'ConfigMap' &&
      object.metadata.namespace === task.metadata.namespace &&
      displayName(object) in copies &&
      tokens.some((token) => token.startsWith(`${displayName(object)}=`)),
  )
  return digest([...new Set(scripts.map((item) => JSON.stringify(dataOf(asItWillBe(item)))))].sort().join(), 10)
}

export function onCopies(task: KubeObject, available: Copies, items: Previewed[]): KubeObject {
  const named = configNamedBy(task).map(displayName)
  const copies = Object.fromEntries(Object.entries(available).filter(([name]) => named.includes(name)))
  const mark = JSON.stringify({ copies, scripts: scriptsDigest(task, copies, items) })
  return withAnnotation(withCopies(task, copies), RAN_ON_COPIES, mark)
}

/** The manifest as it would have been applied then. Undefined if the Job has to run again in any case. */
export function asItRan({ object, live }: Previewed, items: Previewed[]): KubeObject | undefined {
  const mark = parseJson(annotationOf(live, RAN_ON_COPIES) ?? '')
  if (!isRecord(mark) || !isRecord(mark.copies)) return undefined
  const copies = mark.copies as Copies
  return mark.scripts === scriptsDigest(object, copies, items) ? onCopies(object, copies, items) : undefined
}
