import { DEPLOYMENT } from '../../model/group-kinds.js'
import type { Project } from '../project.js'
import { CANARY } from './canary.js'
import { flaggerCanary } from './health.js'
import { FLAGGER_FIELDS, flaggerController } from './owned-fields.js'
import { FLAGGER_MARKS } from './primary.js'
import { underFlagger } from './under-flagger.js'

export const flagger: Project = {
  kinds: {
    [CANARY]: {
      rule: flaggerCanary,
      links: [
        { at: 'spec.targetRef.name', to: DEPLOYMENT, as: 'target' },
        {
          at: 'spec.analysis.metrics.*.templateRef.name',
          to: 'MetricTemplate.flagger.app',
          as: 'reference',
          anyNamespace: true,
        },
      ],
    },
  },
  wrapWorkloadRule: underFlagger,
  controller: flaggerController,
  ownedFields: FLAGGER_FIELDS,
  templateMarks: FLAGGER_MARKS,
}
