// A pod's output, and whether it may be shown.
import { isStatus } from '../../cluster/api.js'
import { excerptOf, shortenedLog } from '../../model/excerpt.js'
import { expandsSecret, quotesVariable } from '../../model/expansion.js'
import type { Event, Pod } from '../../model/kinds.js'
import { beside, idOf } from '../../model/object.js'
import { containersOf } from '../../model/pods.js'
import { configUsesOf } from '../../model/references.js'
import type { Cause } from '../../model/report.js'
import { fetchObject } from '../reads.js'
import type { Session } from '../session.js'

export type LogEvidence = Pick<Cause, 'log' | 'withheldLog'>

const LINES = 30
const LINE_LENGTH = 500
/** Masking takes time, and a cancelled run has little. */
const WHOLE_LENGTH = 128 << 10

function secretsOf(pod: Pod): string[] {
  return [
    ...new Set(configUsesOf(pod.spec).flatMap((use) => (use.kind === 'Secret' && !use.forNode ? [use.name] : []))),
  ]
}

function expandsAnySecret(pod: Pod | undefined): boolean {
  return containersOf(pod?.spec).some(({ container }) => expandsSecret(container))
}

/** Whether the event may quote what a probe or hook printed, or a Secret's value that the runtime was given. */
export function quotesOutput({ reason = '', message = '' }: Event, pod: Pod | undefined): boolean {
  if (/^Unhealthy|^ProbeWarning|Hook$/.test(reason)) return true
  return reason === 'Failed' && message.startsWith('Error:') && (expandsAnySecret(pod) || quotesVariable(message))
}

export class PodOutput {
  private readonly unread = new Set<string>()
  private readonly reading = new Map<string, Promise<boolean>>()

  /** The Secrets that the masker has seen. Each cause reads its own again, since keys may have been added. */
  readonly known = new Set<string>()

  /** Reads the Secret for the masker. False if it may exist and its values are unknown. */
  private readSecret(session: Session, pod: Pod, name: string): Promise<boolean> {
    const ref = beside(pod, 'Secret', name)
    const id = idOf(ref)
    const read = async (): Promise<boolean> => {
      try {
        if (await fetchObject(session, ref)) this.known.add(id)
        this.unread.delete(id)
        return true
      } catch {
        if (!this.known.has(id)) this.unread.add(id)
        return this.known.has(id)
      } finally {
        this.reading.delete(id)
      }
    }
    const reading = this.reading.get(id) ?? read()
    this.reading.set(id, reading)
    return reading
  }

  /** Reads the pod's Secrets into the masker. Returns why its output must be withheld, if it must. */
  async reasonToWithhold(session: Session, pod: Pod): Promise<string | undefined> {
    const names = secretsOf(pod)
    const readable = await Promise.all(names.map((name) => this.readSecret(session, pod, name)))
    const { logs } = session.options
    if (logs !== 'auto') return logs === 'never' ? '`logs` is `never`' : undefined
    if (session.host.isPublic) return 'this repository is public'
    const unread = names.find((_, index) => !readable[index])
    if (unread) return `Secret \`${unread}\` could not be read, so its values cannot be masked`
    const fromStore = pod.spec?.volumes?.find(({ csi }) => csi?.driver.startsWith('secrets-store.'))
    return fromStore && `the secrets in volume \`${fromStore.name}\` cannot be read, so they cannot be masked`
  }

  /** Whether the node's messages may hold a value that cannot be masked, even under `logs: always`. Call `clear` first. */
  expandsUnread(pod: Pod): boolean {
    return expandsAnySecret(pod) && secretsOf(pod).some((name) => this.unread.has(idOf(beside(pod, 'Secret', name))))
  }

  /**
   * The end of a container's log. It is masked before it is cut, since half a value would not match.
   * Both the current and the previous log are tried: the pod's status may lag behind a restart.
   */
  private async read(
    { cluster, masker, signal }: Session,
    pod: Pod,
    container: string,
    previous: boolean,
  ): Promise<string> {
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
    return masker.mask(shortenedLog(text, WHOLE_LENGTH), 'output')
  }

  /** The log, or why it is not shown, or nothing if it is empty. `withheld` is what `clear` returned. Never rejects. */
  async logOf(
    session: Session,
    pod: Pod,
    container: string,
    { withheld, previous = false }: { withheld: string | undefined; previous?: boolean },
  ): Promise<LogEvidence> {
    const { namespace, name } = pod.metadata
    const command = `kubectl -n ${namespace} logs ${name} -c ${container}${previous ? ' --previous' : ''}`
    if (withheld) return { withheldLog: { reason: withheld, command } }
    const whole = await this.read(session, pod, container, previous).catch(() => undefined)
    if (whole === undefined) return { withheldLog: { reason: 'reading logs is forbidden', command } }
    const text = excerptOf(whole.split('\n'), LINES)
      .map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line))
      .join('\n')
    return text ? { log: { pod: name, container, text, whole: whole === text ? undefined : whole } } : {}
  }
}
