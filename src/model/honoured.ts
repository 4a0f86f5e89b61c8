// Inputs that only some commands can honour. Ignoring one would do something else than was meant.
import { badInput } from './fault.js'
import type { InputName } from './inputs.js'
import type { Options } from './options.js'

/** `deploy` or `plan` with `resources` or `selector` sets images on live workloads. */
export function setsLiveImages({ command, resources, selector }: Options): boolean {
  return (command === 'deploy' || command === 'plan') && (resources.length > 0 || selector !== undefined)
}

export function checkLiveImages({ command, manifests, images }: Options): void {
  if (manifests.length > 0) {
    throw badInput(
      `\`${command}\` takes no \`resources\` or \`selector\` beside \`manifests\`.`,
      'Give `manifests` to apply them, or `resources` and `images` to set images on live workloads.',
    )
  }
  if (images.length === 0) {
    throw badInput(
      `\`${command}\` takes no \`resources\` or \`selector\` without \`images\`.`,
      'Give the `images` to set. Otherwise use `command: wait` or `restart` for live objects.',
    )
  }
}

export function refuseUnhonoured(options: Options): void {
  const { command, manifests, namespace, variables, pullSecrets, replaceNamespace, deleteNamespace } = options
  const [isLive, hasManifests] = [setsLiveImages(options), manifests.length > 0]
  const applies = (command === 'deploy' || command === 'plan') && !isLive
  const rows: [InputName, isRefused: unknown, why: string][] = [
    ['variables', variables.length > 0 && !hasManifests && !applies, 'they go into manifests and values files'],
    [
      'pull-secrets',
      pullSecrets.length > 0 && !(hasManifests && (applies || command === 'promote')),
      'they go into the `manifests` that are applied',
    ],
    ['replace-namespace', replaceNamespace && !hasManifests, 'it moves the objects of `manifests`'],
    ['delete-namespace', deleteNamespace && command !== 'delete', 'only `delete` removes a namespace'],
    ['release', options.release && isLive, 'only manifests and charts are recorded'],
    ['revision', options.revision && (isLive || command === 'restart'), 'to go back, use `command: rollback`'],
  ]
  const [name, , why] = rows.find(([, isRefused]) => isRefused) ?? []
  const subject = `\`${command}\`${hasManifests ? '' : ' without `manifests`'}`
  if (name) throw badInput(`${subject} cannot honour \`${name}\`.`, `Remove it: ${why}.`)
  if (replaceNamespace && !namespace)
    throw badInput('`replace-namespace` needs `namespace`.', 'Name the namespace that the objects go to instead.')
}
