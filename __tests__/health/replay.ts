// Judges one object at every moment of a recording of a real controller.
import { supersession } from '../../src/health/identity.js'
import { TEMPLATE_MARKS } from '../../src/projects/projects.js'
import { patched, readRecording } from '../fixtures/recording.js'
import { judge, verdictOf } from './judge.js'

/** Each step with the objects as it found them, and after each change until the next step. */
function stepsOf(recording: string) {
  const steps = []
  let objects = {}
  for (const line of readRecording(recording)) {
    if ('step' in line) {
      steps.push({ ...line, moments: [{ ms: line.ms, objects }] })
      continue
    }
    objects = { ...objects, [line.id]: patched(objects[line.id], line.patch) ?? undefined }
    steps.at(-1)?.moments.push({ ms: line.ms, objects })
  }
  return steps
}

/** The moment of the step's write to that object: the first new images, or else generation, or else version. */
function writeOf(moments, id: string): number {
  const [before, ...later] = moments.map(({ objects }) => objects[id])
  const imagesOf = (object) => object?.spec?.template?.spec.containers.map(({ image }) => image).join()
  const changes = [imagesOf, (object) => object?.metadata.generation, (object) => object]
  const firsts = changes.map((read) => later.findIndex((object) => read(object) !== read(before)))
  return 1 + (firsts.find((index) => index >= 0) ?? -1)
}

/**
 * The verdicts on `id` (`Kind/name`) in each step, from the step's last write on and without repeats, as in
 * `{ update: 'progressing, paused' }`. `describe` may show more than the verdict.
 */
export function replay(recording: string, id: string, describe = verdictOf): Record<string, string> {
  const all = ({ objects }) => Object.values(objects).filter(Boolean)
  const entries = stepsOf(recording).map(({ step, command, changed, moments }) => {
    const judged = moments.slice(Math.max(0, ...changed.map((each) => writeOf(moments, each))))
    const pinned = (changed.includes(id) ? moments[writeOf(moments, id)] : judged[0]).objects[id]
    const expected = {
      pinned,
      before: all(moments[0]),
      written: pinned.metadata.generation !== moments[0].objects[id]?.metadata.generation,
      operation: ['deploy', 'wait', 'status'].includes(command) ? undefined : { command, id: 'replay' },
    }
    const healthAt = (moment, laterMs = 0) => {
      const object = moment.objects[id]
      const waitedMs = Math.max(0, moment.ms - judged[0].ms) + laterMs
      return (
        supersession(pinned, object, TEMPLATE_MARKS) ?? judge(object, { ...expected, around: all(moment), waitedMs })
      )
    }
    const healths = judged.map((moment) => healthAt(moment))
    // A rule may ask to be judged again after the last change.
    const verdicts = [...healths, healthAt(judged.at(-1), healths.at(-1).recheckInMs)].map((health) => describe(health))
    return [step, verdicts.filter((verdict, index) => verdict !== verdicts[index - 1]).join(', ')]
  })
  return Object.fromEntries(entries)
}
