import { groupKindOf } from '../../model/object.js'
import type { Project } from '../project.js'
import { APPLICATION, type Application, REFRESH_PATCH } from './application.js'
import { application } from './health.js'
import { operateApplication } from './operations.js'

const NAME = 'an Argo CD Application'

export const argoCd: Project = {
  kinds: {
    [APPLICATION]: {
      rule: application,
      commandFields: ['operation'],
      deployedImages: (object) => (object as Application).status?.summary?.images ?? [],
      refreshPatch: REFRESH_PATCH,
    },
  },
  operate: (object, request) =>
    groupKindOf(object) === APPLICATION ? operateApplication(object as Application, request) : undefined,
  operates: { abort: NAME, sync: NAME, rollback: NAME },
  deployer: { name: 'Argo CD', managers: /^argocd-(application-)?controller$/ },
}
