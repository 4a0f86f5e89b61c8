import type { Project } from '../project.js'
import { helmHookOf, helmKeeps, isOfHelmRelease } from './annotations.js'
import { replacedPasswords } from './passwords.js'

export const helm: Project = {
  deployer: { name: 'Helm', managers: /^helm(file)?$/i, writesOnce: true },
  hookOf: helmHookOf,
  isOfRelease: isOfHelmRelease,
  keeps: helmKeeps,
  refuses: replacedPasswords,
}
