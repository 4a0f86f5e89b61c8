import type { Project } from '../project.js'

export const helm: Project = { deployer: { name: 'Helm', managers: /^helm(file)?$/i } }
