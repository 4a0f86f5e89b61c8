import { answeredBy } from '../health/custom/known-status.js'
import { DEPLOYMENT } from '../model/group-kinds.js'
import type { Project } from './project.js'

const ready = answeredBy('Ready')

export const keda: Project = {
  kinds: {
    'ScaledObject.keda.sh': {
      rule: ready,
      autoscales: true,
      links: [{ at: 'spec.scaleTargetRef.name', to: DEPLOYMENT, as: 'target' }],
    },
    'ScaledJob.keda.sh': { rule: ready },
  },
}
