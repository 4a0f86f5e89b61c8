import { runToEnd } from '../../health/custom/known-status.js'
import { DEPLOYMENT, REPLICA_SET } from '../../model/group-kinds.js'
import { groupKindOf } from '../../model/object.js'
import type { Project } from '../project.js'
import { argoRollout } from './health.js'
import { operateArgoRollout } from './operations.js'
import { ARGO_FIELDS, argoController } from './owned-fields.js'
import { ARGO_ROLLOUT, type ArgoRollout, templateSourceOf } from './rollout.js'

const NAME = 'an Argo Rollout'
const SERVICES = ['blueGreen.activeService', 'blueGreen.previewService', 'canary.stableService', 'canary.canaryService']

export const argoRollouts: Project = {
  kinds: {
    [ARGO_ROLLOUT]: {
      rule: argoRollout,
      revisions: REPLICA_SET,
      templateSource: templateSourceOf,
      links: [
        { at: 'spec.workloadRef.name', to: DEPLOYMENT, as: 'target' },
        { at: 'spec.strategy.**.templateName', to: 'AnalysisTemplate.argoproj.io', as: 'source', optional: true },
        ...SERVICES.map((field) => ({ at: `spec.strategy.${field}`, to: 'Service', as: 'backend' as const })),
      ],
    },
    'AnalysisRun.argoproj.io': { rule: runToEnd },
    'Experiment.argoproj.io': { rule: runToEnd },
  },
  controller: argoController,
  ownedFields: ARGO_FIELDS,
  operate: (object, request, around) =>
    groupKindOf(object) === ARGO_ROLLOUT ? operateArgoRollout(object as ArgoRollout, request, around) : undefined,
  operates: { promote: NAME, abort: NAME, retry: NAME, restart: NAME },
}
