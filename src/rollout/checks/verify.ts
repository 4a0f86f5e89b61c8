// Runs the `verify` script against given Services and pods.
import { formatDuration } from '../../model/duration.js'
import { excerptOf } from '../../model/excerpt.js'
import { Fault, TimedOut } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import type { Pod } from '../../model/kinds.js'
import { displayName, idOf, type KubeObject } from '../../model/object.js'
import { defaultContainerOf, hasEnded } from '../../model/pods.js'
import type { Cause } from '../../model/report.js'
import { count } from '../../model/words.js'
import { type LogEvidence, PodOutput } from '../evidence/output.js'
import { urlsOf } from '../evidence/urls.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { listen, LOOPBACK } from './verify-listener.js'
import { runScript } from './verify-script.js'
import { type Backend, type Endpoint, servicePortsOf } from './verify-services.js'

export interface VerifyTarget {
  backends: Backend[]
  /** The new pods, also those behind no Service. Their logs are evidence. */
  pods: Pod[]
  /** The release's objects, whose Secrets the masker knows. The live ones give the public address. */
  release: KubeObject[]
}

type Env = Record<string, string | undefined>
type Source = Pick<Endpoint, 'pod' | 'container'>

const OUTPUT_LINES = 30
/** Enough to reach above a long stack trace. */
const KEPT_LINES = 2000
const LINE_LENGTH = 2000
const LOGGED_PODS = 3
const EVIDENCE_MS = 5000
/** What the runner gives to an action but not to a `run:` step, and the file that steers our post step. */
const ACTION_ONLY = /^(?:INPUT_|STATE_|ACTIONS_(?:RUNTIME|CACHE|RESULTS)_|GITHUB_STATE$)/
const SECRET_NAME = /(?:SECRET|PASSWORD|TOKEN|_KEY)$/i

function environmentOf({ host, options }: Session, { release }: VerifyTarget, services: Env): Env {
  const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !ACTION_ONLY.test(name)))
  // A proxy cannot reach the runner's loopback.
  const exempt = (own?: string, other?: string): string =>
    own === '*' ? own : [own || other, LOOPBACK].filter(Boolean).join(',')
  return {
    ...env,
    ...services,
    URL: options.environmentUrl ?? release.flatMap(urlsOf)[0] ?? env.URL,
    NO_PROXY: exempt(env.NO_PROXY, env.no_proxy),
    no_proxy: exempt(env.no_proxy, env.NO_PROXY),
  }
}

/** Prints each line masked, and keeps the last ones. */
function openTranscript({ masker, journal, host }: Session): { lines: string[]; add: (line: string) => void } {
  // The runner masks its secrets in the log, but not in the report file.
  for (const [name, value] of Object.entries(host.env)) if (value && SECRET_NAME.test(name)) masker.addValue(value)
  const lines: string[] = []
  function add(line: string): void {
    // The runner gets the script's output as plain text, so we do the masking that this command asks for.
    const [, secret] = /^\s*::add-mask::(.+)/.exec(line) ?? []
    if (secret) masker.addValue(secret)
    const masked = masker.mask(line, 'output').slice(0, LINE_LENGTH)
    if (lines.push(masked) > KEPT_LINES) lines.shift()
    journal.tell({ type: 'output', masked })
  }
  return { lines, add }
}

async function logsOf(run: Session, output: PodOutput, sources: Source[]): Promise<Partial<Cause>> {
  const session = { ...run, signal: budget(EVIDENCE_MS, run.host.cancelled) }
  const read = async ({ pod, container = defaultContainerOf(pod) }: Source): Promise<LogEvidence> =>
    output.logOf(session, pod, container, { withheld: await output.reasonToWithhold(session, pod) })
  const found = await Promise.all(
    distinctBy(sources, ({ pod }) => idOf(pod))
      .slice(0, LOGGED_PODS)
      .map(read),
  )
  const [log, ...otherLogs] = found.flatMap((each) => each.log ?? [])
  return { log, otherLogs, withheldLog: found.find((each) => each.withheldLog)?.withheldLog }
}

function failureOf({ signal, options }: Session, code: number | undefined): Pick<Cause, 'title' | 'remedy'> {
  if (code === undefined && signal.aborted) {
    return {
      title: `The \`verify\` script was still running when the timeout of ${formatDuration(options.timeout)} passed.`,
      remedy: 'See in its output where it hangs, or raise `timeout`.',
    }
  }
  return {
    title: `The \`verify\` script ${code === undefined ? 'was killed' : `failed with exit code ${code}`}.`,
    remedy: 'Fix what its output shows, in the new version or in the script.',
  }
}

/** Throws a Fault with the cause `verify-failed` unless the script passes. Does nothing without a script. */
export async function verify(session: Session, target: VerifyTarget): Promise<void> {
  const { options, host, cluster, journal, signal } = session
  if (!options.verify) return
  journal.activity = () => 'running the verify script'
  const pods = [...target.backends.flatMap((backend) => backend.pods), ...target.pods].filter((pod) => !hasEnded(pod))
  const output = new PodOutput()
  for (const object of target.release) if (object.kind === 'Secret') output.known.add(idOf(object))
  // A reply that the script prints may hold a pod's Secret.
  await Promise.all(pods.map((pod) => output.reasonToWithhold(session, pod)))

  const transcript = openTranscript(session)
  const reached = new Map<Pod, Endpoint>()
  const failures = new Set<string>()
  const handlers = {
    onConnect(endpoint: Endpoint): void {
      reached.delete(endpoint.pod)
      reached.set(endpoint.pod, endpoint)
    },
    onFailure(text: string): void {
      if (!failures.has(text)) transcript.add(`Rollout Gate: ${text}`)
      failures.add(text)
    },
  }
  const listening = new AbortController()
  let code: number | undefined
  try {
    const services: Env = {}
    for (const port of servicePortsOf(target.backends, session.namespace)) {
      const url = `${port.scheme}://${LOOPBACK}:${await listen(cluster, port, handlers, listening.signal)}`
      for (const variable of port.variables) services[variable] = url
      journal.say(`${port.variables.join(', ')}: ${displayName(port.service)}, ${count(port.endpoints.length, 'pod')}`)
    }
    const env = environmentOf(session, target, services)
    code = await runScript(options.verify, { cwd: host.workspace, env, onLine: transcript.add, signal })
  } finally {
    listening.abort()
  }
  if (code === 0) return
  host.cancelled.throwIfAborted()

  const cause: Cause = {
    code: 'verify-failed',
    ...failureOf(session, code),
    detail: transcript.lines.findLast((line) => line.trim()),
    output: excerptOf(transcript.lines, OUTPUT_LINES).join('\n').trimEnd() || undefined,
    // The pod that was asked last is the likeliest to have given the wrong answer.
    ...(await logsOf(session, output, [...[...reached.values()].reverse(), ...pods.map((pod) => ({ pod }))])),
  }
  throw code === undefined && signal.aborted ? new TimedOut(cause) : new Fault(cause)
}
