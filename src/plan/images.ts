// The `images` input: set in manifests, or asserted of live objects.
import { Fault, naming } from '../model/fault.js'
import { withValueAt } from '../model/field.js'
import { type ImageOverride, isSameImage, repositoryOf } from '../model/image.js'
import type { KubeObject } from '../model/object.js'
import { containersIn } from '../model/pods.js'
import type { Cause } from '../model/report.js'
import { listSome } from '../model/words.js'
import { knownKind } from '../projects/projects.js'
import { objectsOf } from './item.js'

export function imagesOf(object: KubeObject): string[] {
  return [...containersIn(object).map(({ image }) => image), ...(knownKind(object).deployedImages?.(object) ?? [])]
}

/** A placeholder in the tag's place may hold anything, a colon or a slash too. */
function nameOf(image: string): string {
  return repositoryOf(image.replace(/[:@](?:\$|\{\{|<).*/, ''))
}

export function usesImage(objects: KubeObject[], { name }: ImageOverride): boolean {
  return objects.flatMap(imagesOf).some((image) => nameOf(image) === name)
}

function unmatched({ name }: ImageOverride, present: string[]): Cause {
  const names = [...new Set(present.map(nameOf))].map((each) => `\`${each}\``)
  return {
    code: 'image-mismatch',
    title: `\`images\` names \`${name}\`, which no container uses.`,
    remedy: `${names.length > 0 ? `The images here are ${listSome(names, 8)}. ` : ''}Give the whole name, or rename with \`OLD=NEW\`.`,
  }
}

/** Throws if an override matches nothing. */
export function withImages<T extends { object: KubeObject }>(items: T[], overrides: ImageOverride[]): T[] {
  if (overrides.length === 0) return items
  const objects = objectsOf(items)
  const unused = overrides.filter((override) => !usesImage(objects, override))
  if (unused.length > 0) throw new Fault(unused.map((override) => unmatched(override, objects.flatMap(imagesOf))))
  const byName = new Map(overrides.map(({ name, image }) => [name, image]))
  return items.map((item) => ({
    ...item,
    object: containersIn(item.object).reduce(
      (object, { image, path }) => withValueAt(object, [...path, 'image'], byName.get(nameOf(image)) ?? image),
      item.object,
    ),
  }))
}

/** Throws unless each image is used, and no container has another version of it. */
export function assertImages(objects: KubeObject[], overrides: ImageOverride[]): void {
  const causes = overrides.flatMap((override): Cause[] => {
    const names = [override.name, repositoryOf(override.image)]
    const users = objects
      .map((object) => ({ object, images: imagesOf(object).filter((image) => names.includes(nameOf(image))) }))
      .filter(({ images }) => images.length > 0)
    if (users.length === 0) return [unmatched(override, objects.flatMap(imagesOf))]
    return users.flatMap(({ object, images }): Cause[] => {
      const others = images.filter((image) => !isSameImage(override.image, image))
      // A list of deployed images also has the images of old pods that are still stopping.
      if (others.length === 0 || (containersIn(object).length === 0 && others.length < images.length)) return []
      const title = `It has \`${others[0]}\`, not \`${override.image}\`.`
      const remedy = 'Another build is live, or this one has not been deployed yet. Deploy it first.'
      return [{ code: 'image-mismatch', title, remedy, ...naming(object) }]
    })
  })
  if (causes.length > 0) throw new Fault(causes)
}
