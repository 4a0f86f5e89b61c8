import { INPUTS, NOT_SET } from '../model/inputs.js'
import { FLAGS, LISTS, OPTIONS } from './arguments.js'

const INDENT = ' '.repeat(6)

function wrap(text: string): string[] {
  return (text.match(/\S.{0,73}(?=\s|$)/g) ?? []).map((line) => INDENT + line)
}

export function helpText(): string {
  const options = [...OPTIONS]
    .filter(([name]) => name !== 'command')
    .flatMap(([name, { description, default: fallback = NOT_SET }]) => {
      const value = FLAGS.includes(name) ? '[VALUE]' : LISTS.includes(name) ? 'VALUE...' : 'VALUE'
      return [
        `  --${name} ${value}${fallback === NOT_SET ? '' : `  (default: ${fallback})`}`,
        ...wrap(name === 'kubeconfig' ? `${description} Here it may also be a file's path.` : description),
      ]
    })
  return [
    'Usage: rollout-gate COMMAND [--name value]...',
    '',
    'Applies Kubernetes manifests, awaits the rollout, and says why it failed.',
    '',
    '  rollout-gate deploy --manifests k8s/ --images ghcr.io/acme/web:1.2',
    '  rollout-gate wait --resources deployment/web --timeout 5m',
    '',
    'Commands:',
    ...wrap(INPUTS.command.description),
    '',
    'Options (a repeated list adds up; [VALUE] left out means true):',
    ...options,
    '',
    'Exits 0 on success, and at a pause under `--on-pause succeed`; else 1.',
    '',
  ].join('\n')
}
