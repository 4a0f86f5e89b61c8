import type { Project } from '../project.js'
import { helmHookOf, helmKeeps } from './annotations.js'
import { replacedPasswords } from './passwords.js'

export const helm: Project = {
  deployer: { name: 'Helm', managers: /^helm(file)?$/i, writesOnce: true },
  hookOf: helmHookOf,
  keeps: helmKeeps,
  refuses: replacedPasswords,
}
