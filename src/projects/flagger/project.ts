import { DEPLOYMENT } from '../../model/group-kinds.js'
import type { Project } from '../project.js'
import { flaggerCanary } from './health.js'

export const flagger: Project = {
  kinds: {
    'Canary.flagger.app': { rule: flaggerCanary, links: [{ at: 'spec.targetRef.name', to: DEPLOYMENT, as: 'target' }] },
  },
  // Flagger stops a DaemonSet with a node selector that no node matches.
  templateMarks: /^flagger\.app\/scale-to-zero$/,
}
