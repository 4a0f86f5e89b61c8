// Why an image cannot be pulled, from the messages of containerd and of CRI-O.
import type { CauseCode, Healing } from '../model/causes.js'
import type { Problem } from '../model/health.js'
import type { Event } from '../model/kinds.js'
import { configUsesOf } from '../model/references.js'
import type { ContainerContext } from './container.js'
import { lastSeen, latest, matching, timesSeen } from './events.js'
import { missingObject } from './references.js'

interface Refusal {
  pattern: RegExp
  code: CauseCode
  healing?: Healing
  what: string
  remedy: string
}

const PUSH_IT = 'Check the name and the tag, and that the build pushed the image before this step.'

/** The first that matches wins. */
const REFUSALS: Refusal[] = [
  {
    pattern: /short[- ]name (mode|resolution|.*did not resolve)/i,
    code: 'image-name-invalid',
    what: 'names no registry, which this node requires',
    remedy: 'Write the whole name, such as `docker.io/library/nginx:1.27`.',
  },
  {
    pattern: /no match for platform|no image found in (manifest list|image index)|no matching manifest/i,
    code: 'image-wrong-platform',
    what: "is not built for the node's platform",
    remedy: "Build it for the node's architecture too, or pin the pods to matching nodes with a `nodeSelector`.",
  },
  {
    pattern: /\b429\b|too ?many ?requests|rate limit|rate exceeded|pull QPS exceeded/i,
    code: 'image-pull-throttled',
    what: 'is throttled by its registry',
    remedy: 'The node keeps trying. Pull with credentials or through a mirror to get a higher limit.',
  },
  {
    // A node tries each of its credentials and joins the answers. One that got as far as "not found" was let in.
    pattern: /code = NotFound|:\s+not found[,;\]]/,
    code: 'image-not-found',
    what: 'was not found',
    remedy: PUSH_IT,
  },
  {
    pattern:
      /\b40[13]\b|unauthorized|unauthenticated|denied|authentication required|authorization failed|forbidden|no basic auth|invalid username/i,
    code: 'image-pull-denied',
    what: 'may not be pulled',
    remedy:
      'Give the pod a valid `imagePullSecrets` entry for this registry. Some registries answer the same for a misspelt repository.',
  },
  {
    pattern: /not ?found|manifest[ _]unknown|name[ _]unknown|\b404\b/i,
    code: 'image-not-found',
    what: 'was not found',
    remedy: PUSH_IT,
  },
  {
    pattern: /no such host|x509:|server gave HTTP response|signature/i,
    code: 'image-pull-failed',
    healing: 'might',
    what: 'cannot be pulled',
    remedy: "Check the registry's host name, and that the nodes trust it.",
  },
]

const OUTAGE: Omit<Refusal, 'pattern'> = {
  code: 'image-pull-failed',
  what: 'cannot be pulled',
  remedy: 'The node keeps trying. Check that the registry is up, and that the nodes can reach it.',
}

const PULL_REASONS = /^(ErrImagePull|ImagePullBackOff|RegistryUnavailable|SignatureValidationFailed|ImageInspectError)$/
const PULL_FAILURE = /^Failed: Failed to pull image/
/** A tag such as `fix-404`, or a port, must not be read as the registry's answer. */
const NAMES = /"[^"]*"|\S*\/\S*|reading manifest \S+|:\d+\b/g

/** The node looks for pull secrets before each pull, so an event this much older than the last pull is outdated. */
const SECRET_EVENT_MS = 5000

function missingPullSecret({ pod, container, podEvents }: ContainerContext, failure?: Event): Problem | undefined {
  const secretEvent = latest(podEvents, /^FailedToRetrieveImagePullSecret/)
  if (!secretEvent || (failure && lastSeen(secretEvent) < lastSeen(failure) - SECRET_EVENT_MS)) return undefined
  const names = /\((.*?)\)/.exec(secretEvent.message ?? '')?.[1]?.split(', ')
  const use = configUsesOf(pod.spec).find(({ path, name }) => path[0] === 'imagePullSecrets' && names?.includes(name))
  const title = `Secret \`${use?.name}\` does not exist, so image \`${container.image}\` may not be pulled.`
  return use && { ...missingObject(pod, use), title }
}

export function invalidImageName(image: string): Problem {
  const remedy = /\$[{(]?\w|\{\{/.test(image)
    ? 'Nothing expands variables in a manifest. Set the tag with the `images` input, or render the file first.'
    : 'Write it as `registry/name:tag`, with a lower-case name.'
  return { code: 'image-name-invalid', title: `The image name \`${image}\` is invalid.`, remedy }
}

export function imageProblem(context: ContainerContext): Problem | undefined {
  const { container, status, path, events } = context
  const { reason = '', message = '' } = status.state?.waiting ?? {}
  const image = container.image ?? ''
  const base = { podField: [...path, 'image'], reason, detail: message }
  if (reason === 'InvalidImageName') return { ...base, ...invalidImageName(image) }
  if (reason === 'ErrImageNeverPull') {
    const title = `Image \`${image}\` is not on the node, and \`imagePullPolicy\` is \`Never\`.`
    return {
      ...base,
      code: 'image-not-found',
      title,
      remedy: 'Load it onto the nodes, or let it be pulled.',
    }
  }
  if (!PULL_REASONS.test(reason)) return undefined

  // While it backs off, an older kubelet no longer says why.
  const failure = latest(events, PULL_FAILURE)
  const detail = /^Back-off pulling image "[^"]*"$/.test(message) ? (failure?.message ?? message) : message
  const answer = detail.replaceAll('\\"', '"').replace(NAMES, (name) => (/username\/password/.test(name) ? name : ' '))
  const { code, healing, what, remedy } = REFUSALS.find(({ pattern }) => pattern.test(answer)) ?? OUTAGE
  return {
    ...base,
    code,
    healing,
    title: `Image \`${image}\` ${what}.`,
    detail: detail.replace(/^Back-off pulling image "[^"]*": \w+: /, ''),
    remedy,
    triedAt: failure && lastSeen(failure),
    ...(code === 'image-pull-denied' && missingPullSecret(context, failure)),
  }
}

/** Only if `Pulling` is the latest event: the event of a failed pull may have been dropped. */
export function isPulling(events: Event[]): boolean {
  const ended = [...matching(events, /^Pulled:/), ...matching(events, PULL_FAILURE)]
  return events.at(-1)?.reason === 'Pulling' && timesSeen(matching(events, /^Pulling:/)) > timesSeen(ended)
}
