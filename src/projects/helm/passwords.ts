// `helm template` cannot look up the live Secret, so a chart that generates a password renders a new one each time.
import { ANNOTATIONS } from '../../model/annotations.js'
import { about } from '../../model/fault.js'
import { generatedKeysOf } from '../../model/generated.js'
import type { Config } from '../../model/kinds.js'
import type { Manifest } from '../../model/manifest.js'
import { isAnnotatedTrue, type KubeObject } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { listSome } from '../../model/words.js'

function isFromChart({ object, renderedByHelm }: Manifest): boolean {
  const labels = object.metadata.labels ?? {}
  const managedBy = labels['app.kubernetes.io/managed-by'] ?? labels.heritage
  return Boolean(renderedByHelm) || managedBy === 'Helm' || 'helm.sh/chart' in labels
}

/** The cause for which a rendered Secret must not be applied, if there is one. */
export function replacedPasswords(manifest: Manifest, live: KubeObject): Cause[] {
  const { object } = manifest
  if (!isFromChart(manifest) || [object, live].some((each) => isAnnotatedTrue(each, ANNOTATIONS.rotate))) return []
  const stored = generatedKeysOf(live)
  const keys = generatedKeysOf(object).filter(
    (key) => stored.includes(key) && (object as Config).data?.[key] !== (live as Config).data?.[key],
  )
  const [first] = keys
  if (first === undefined) return []
  const { namespace, name } = object.metadata
  const [inData, inText] = ['data', 'stringData'].map((field) => about(manifest, [field, first]))
  return [
    {
      code: 'generated-secret',
      title: `It would replace the generated ${listSome(keys.map((key) => `\`${key}\``))} with a new value. A database would still expect the old one.`,
      remedy:
        'To keep it, render with `helm template --dry-run=server`, or pass the current value to the chart. ' +
        `To rotate it on purpose, run \`kubectl -n ${namespace} annotate secret ${name} ${ANNOTATIONS.rotate}=true\`, deploy, and remove that annotation.`,
      ...((inText?.location?.line ?? 0) > (inData?.location?.line ?? 0) ? inText : inData),
    },
  ]
}
