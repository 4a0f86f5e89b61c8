import { runToEnd } from '../../health/custom/known-status.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import type { Project } from '../project.js'
import { operateStaged, readsForStaged } from './operations.js'
import { KRUISE_FIELDS, kruiseController } from './owned-fields.js'
import { kruiseRollout } from './rollout-health.js'
import { isMarkedByKruise, KRUISE_ROLLOUT, type KruiseRollout, workloadOf } from './rollout.js'
import { STORED_STEPS } from './stored-steps.js'
import { underKruise } from './under-kruise.js'
import { KRUISE_WORKLOADS } from './workload-health.js'

const NAME = 'a workload under a Kruise Rollout'

export const kruise: Project = {
  kinds: {
    [KRUISE_ROLLOUT]: {
      rule: kruiseRollout,
      staged: (object) => workloadOf(object as KruiseRollout),
      hasTakenUp: isMarkedByKruise,
      links: [{ at: 'spec.**.workloadRef.name', to: DEPLOYMENT, as: 'target' }],
    },
    ...KRUISE_WORKLOADS,
    'BroadcastJob.apps.kruise.io': { rule: runToEnd },
  },
  wrapWorkloadRule: underKruise,
  controller: kruiseController,
  ownedFields: [...KRUISE_FIELDS, STORED_STEPS],
  readsFor: readsForStaged,
  operate: operateStaged,
  operates: { promote: NAME, abort: NAME },
}
