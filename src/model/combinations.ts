// Which inputs each command needs, and which it refuses because it would have to ignore them.
import { checkChart } from './chart.js'
import { badInput } from './fault.js'
import type { InputName } from './inputs.js'
import type { Options } from './options.js'
import { checkStrategy } from './strategy.js'

/** `deploy` or `plan` with `resources` or `selector` sets images on live workloads. */
export function setsLiveImages({ command, resources, selector }: Options): boolean {
  return (command === 'deploy' || command === 'plan') && (resources.length > 0 || selector !== undefined)
}

function checkLiveImages({ command, manifests, images }: Options): void {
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

/** `verify`, `rollback` and the like must not be ignored: the user would rely on a check that never runs. */
function checkSafeguards({ command, release, prune, rollback, verify, strategy }: Options): void {
  // The `promote` of a trial is the rest of its deploy.
  if (command === 'deploy' || command === 'plan' || (command === 'promote' && strategy)) return
  if (strategy && !['abort', 'status', 'delete'].includes(command))
    throw badInput(`\`${command}\` cannot honour \`strategy\`.`, 'Remove it: only `deploy` starts a trial.')
  if (verify && command !== 'wait' && command !== 'promote' && command !== 'restart')
    throw badInput(
      `\`${command}\` cannot honour \`verify\`.`,
      'Add a step with `command: wait`, and move `verify` there.',
    )
  if (rollback) {
    const remedy =
      'Only `deploy` knows what was there before. To go back, add a step with `command: rollback` and `if: failure()`.'
    throw badInput(`\`${command}\` cannot honour \`rollback: true\`.`, remedy)
  }
  if (prune && command !== 'delete' && !(command === 'rollback' && release))
    throw badInput(`\`${command}\` cannot honour \`prune: true\`.`, 'Remove it: only `deploy` prunes.')
}

function checkRequired(options: Options): void {
  const { command, manifests, resources, selector, release, prune } = options
  const live = resources.length > 0 || selector !== undefined
  if (prune && !release)
    throw badInput('`prune` needs `release`.', 'Name the release, so that its objects are recorded.')
  if (command === 'deploy' || command === 'plan') {
    if (live) return checkLiveImages(options)
    if (!manifests.length)
      throw badInput(`\`${command}\` needs \`manifests\`.`, 'Give a file, a folder or a glob, or give `chart`.')
  } else if (command === 'delete') {
    if (!release)
      throw badInput('`delete` needs `release`.', 'It deletes what was recorded under that name, and nothing else.')
    if (live)
      throw badInput('`delete` takes no `resources` or `selector`.', 'It deletes the whole release. Remove the input.')
  } else if (command === 'history') {
    if (!release) throw badInput('`history` needs `release`.', 'Only the deploys of a named release are recorded.')
  } else if (!live && !manifests.length && !(command === 'rollback' && release)) {
    throw badInput(`\`${command}\` has nothing to work on.`, 'Give `manifests`, `resources` or `selector`.')
  }
}

function refuseUnused(options: Options): void {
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

/** Throws a Fault for inputs that are each valid, but do not go together. */
export function checkCombinations(options: Options): void {
  if (options.strategy) checkStrategy(options.strategy, options)
  checkSafeguards(options)
  if (options.timeout === 0)
    throw badInput('`timeout` is zero.', 'To judge once without waiting, use `command: status`.')
  if (options.chart) checkChart(options)
  else checkRequired(options)
  refuseUnused(options)
}
