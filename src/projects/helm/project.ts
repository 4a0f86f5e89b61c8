import type { Project } from '../project.js'
import { helmHookOf, helmKeeps, helmReleaseOf, isOfHelmRelease } from './annotations.js'
import { replacedPasswords } from './passwords.js'

export const helm: Project = {
  deployer: { name: 'Helm', managers: /^helm(file)?$/i, writesOnce: true },
  hookOf: helmHookOf,
  isOfRelease: isOfHelmRelease,
  chartReleaseOf: (live) => helmReleaseOf(live)?.name,
  keeps: helmKeeps,
  refuses: replacedPasswords,
}
