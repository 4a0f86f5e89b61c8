// Image references, and the `images` input.

export interface ImageOverride {
  /** The repository to look for. */
  name: string
  /** The whole reference to put there. */
  image: string
}

const PART = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*'
const HOST = '(?:[a-zA-Z0-9][a-zA-Z0-9.-]*|\\[[0-9a-fA-F:]+\\])(?::\\d+)?'
const REFERENCE = new RegExp(
  `^(?:${HOST}/)?${PART}(?:/${PART})*(?::\\w[\\w.-]{0,127})?(?:@[a-z0-9+._-]+:[0-9a-f]{32,})?$`,
)

export function isValidImage(image: string): boolean {
  return image.length <= 600 && REFERENCE.test(image)
}

/** A colon before the last slash is a registry's port, not a tag. */
export function splitImage(image: string): { name: string; tag?: string; digest?: string } {
  const [tagged = '', digest] = image.split('@')
  const colon = tagged.lastIndexOf(':')
  if (colon <= tagged.lastIndexOf('/')) return { name: tagged, digest }
  return { name: tagged.slice(0, colon), tag: tagged.slice(colon + 1), digest }
}

/** The same for `nginx:1` and `docker.io/library/nginx:2`. */
export function repositoryOf(image: string): string {
  return splitImage(image)
    .name.replace(/^(?:index\.)?docker\.io\//, '')
    .replace(/^library\/(?=[^/]+$)/, '')
}

/** Whether `live` is what `wanted` asks for. A digest decides; without one, the tag does. */
export function isSameImage(wanted: string, live: string): boolean {
  const [a, b] = [splitImage(wanted), splitImage(live)]
  if (repositoryOf(wanted) !== repositoryOf(live)) return false
  return a.digest ? a.digest === b.digest : (a.tag ?? 'latest') === (b.tag ?? 'latest')
}

/** Undefined unless `text` is `NAME:TAG`, `NAME@DIGEST` or `OLD=NEW`. */
export function parseOverride(text: string): ImageOverride | undefined {
  const [old = '', renamed, ...extra] = text.split('=').map((side) => side.trim())
  const image = renamed ?? old
  const { tag, digest } = splitImage(image)
  const complete = renamed !== undefined || tag !== undefined || digest !== undefined
  return old && !extra.length && complete && isValidImage(image) ? { name: repositoryOf(old), image } : undefined
}
