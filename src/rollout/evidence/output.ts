// A pod's output, and whether it may be shown.
import { isStatus } from '../../cluster/api.js'
import type { Pod } from '../../model/kinds.js'
import { beside, idOf } from '../../model/object.js'
import { configUsesOf } from '../../model/references.js'
import { fetchObject } from '../reads.js'
import type { Session } from '../session.js'

const LINES = 30
const LINE_LENGTH = 500

export class PodOutput {
  private readonly reading = new Map<string, Promise<boolean>>()

  /** The Secrets that the masker has seen. Each cause reads its own again, since keys may have been added. */
  readonly known = new Set<string>()

  /** Whether the masker knows the Secret, if there is one. */
  private learn(session: Session, pod: Pod, name: string): Promise<boolean> {
    const ref = beside(pod, 'Secret', name)
    const id = idOf(ref)
    const read = async (): Promise<boolean> => {
      try {
        if (await fetchObject(session, ref)) this.known.add(id)
        return true
      } catch {
        return this.known.has(id)
      } finally {
        this.reading.delete(id)
      }
    }
    const reading = this.reading.get(id) ?? read()
    this.reading.set(id, reading)
    return reading
  }

  /** Teaches the masker the pod's Secrets. Returns why its output must be withheld, if it must. */
  async clear(session: Session, pod: Pod): Promise<string | undefined> {
    const names = [
      ...new Set(configUsesOf(pod.spec).flatMap((use) => (use.kind === 'Secret' && !use.forNode ? [use.name] : []))),
    ]
    const readable = await Promise.all(names.map((name) => this.learn(session, pod, name)))
    const { logs } = session.options
    if (logs !== 'auto') return logs === 'never' ? '`logs` is `never`' : undefined
    if (session.host.isPublic) return 'this repository is public'
    const unread = names.find((_, index) => !readable[index])
    if (unread) return `Secret \`${unread}\` could not be read, so its values cannot be masked`
    const fromStore = pod.spec?.volumes?.find(({ csi }) => csi?.driver.startsWith('secrets-store.'))
    return fromStore && `the secrets in volume \`${fromStore.name}\` cannot be read, so they cannot be masked`
  }

  /** Masked before it is cut. The crashed run's log may be the current or the previous one, whatever the status says. */
  async read({ cluster, masker, signal }: Session, pod: Pod, container: string, previous: boolean): Promise<string> {
    const attempt = async (ofPrevious: boolean): Promise<string | undefined> => {
      try {
        const text = await cluster.log(pod.metadata, container, ofPrevious, signal)
        return text.startsWith('unable to retrieve container logs') ? undefined : text.trimEnd() || undefined
      } catch (error) {
        if (isStatus(error, 403)) throw error
        // A node that does not answer has no other log either.
        return isStatus(error, 400, 404) ? undefined : ''
      }
    }
    const text = (await attempt(previous)) ?? (await attempt(!previous)) ?? ''
    const lines = masker.mask(text, 'output').split('\n').slice(-LINES)
    return lines.map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line)).join('\n')
  }
}
