import { awaitsConsumer, claimInterests } from '../model/claims.js'
import type { Health, HealthRule, View } from '../model/health.js'
import type { PersistentVolumeClaim } from '../model/kinds.js'

function judge(object: PersistentVolumeClaim, view: View): Health {
  if (object.status?.phase === 'Bound') return { state: 'ready', message: 'bound' }
  if (object.status?.phase === 'Lost') return { state: 'failed', message: 'lost its volume' }
  if (!awaitsConsumer(object, view)) return { state: 'progressing', message: 'not bound' }
  return {
    state: 'ready',
    message: 'waits for its first pod',
    notes: ['It is not bound yet: its class is `WaitForFirstConsumer`, and no pod uses it.'],
  }
}

export const claim: HealthRule<PersistentVolumeClaim> = {
  needs: (object) => (object.status?.phase === 'Pending' ? claimInterests(object.metadata.namespace) : []),
  judge,
}
