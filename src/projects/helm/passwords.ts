// `helm template` cannot look up the live Secret, so a chart that generates a password renders a new one each time.
import { ANNOTATIONS } from '../../model/annotations.js'
import { about } from '../../model/fault.js'
import { valueAt } from '../../model/field.js'
import { generatedKeysOf, namesPassword } from '../../model/generated.js'
import type { Config } from '../../model/kinds.js'
import { fieldsOf, ourEntry } from '../../model/managed-fields.js'
import type { Manifest } from '../../model/manifest.js'
import { isAnnotatedTrue, type KubeObject } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { listSome } from '../../model/words.js'

function isFromChart({ object, renderedByHelm }: Manifest): boolean {
  const labels = object.metadata.labels ?? {}
  const managedBy = labels['app.kubernetes.io/managed-by'] ?? labels.heritage
  return Boolean(renderedByHelm) || managedBy === 'Helm' || 'helm.sh/chart' in labels
}

/** On the live Secret, only an annotation by hand counts. Ours is left from a manifest that no longer has it. */
function isMeantToRotate(object: KubeObject, live: KubeObject): boolean {
  const isOurs = valueAt(fieldsOf(ourEntry(live)), ['f:metadata', 'f:annotations', `f:${ANNOTATIONS.rotate}`])
  return isAnnotatedTrue(object, ANNOTATIONS.rotate) || (isAnnotatedTrue(live, ANNOTATIONS.rotate) && !isOurs)
}

/** A short random value may spell a word by chance. It still has the length that its generator gives. */
function regeneratedKeys(live: Config, rendered: Config): string[] {
  const [stored, fresh] = [generatedKeysOf(live), generatedKeysOf(rendered)]
  return [...new Set([...fresh, ...stored])].filter((key) => {
    const [before, after] = [live.data?.[key], rendered.data?.[key]]
    if (typeof before !== 'string' || typeof after !== 'string' || before === after) return false
    const isSameLength = Buffer.byteLength(before, 'base64') === Buffer.byteLength(after, 'base64')
    return (stored.includes(key) && fresh.includes(key)) || (namesPassword(key) && isSameLength)
  })
}

/** The cause for which a rendered Secret must not be applied, if there is one. */
export function replacedPasswords(manifest: Manifest, live: KubeObject): Cause[] {
  const { object } = manifest
  if (!isFromChart(manifest) || isMeantToRotate(object, live)) return []
  const keys = regeneratedKeys(live, object)
  const [first] = keys
  if (first === undefined) return []
  const { namespace, name } = object.metadata
  const [inData, inText] = ['data', 'stringData'].map((field) => about(manifest, [field, first]))
  return [
    {
      code: 'generated-secret',
      title: `It would replace the generated ${listSome(keys.map((key) => `\`${key}\``))} with a new value. A database would still expect the old one.`,
      remedy:
        'To keep it, render with `helm template --dry-run=server --take-ownership`, or pass the current value to the chart. ' +
        `To rotate it on purpose, run \`kubectl -n ${namespace} annotate secret ${name} ${ANNOTATIONS.rotate}=true\`, deploy, and remove that annotation.`,
      ...((inText?.location?.line ?? 0) > (inData?.location?.line ?? 0) ? inText : inData),
    },
  ]
}
