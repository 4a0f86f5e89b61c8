// All that can be foretold of a release. The rules run side by side, so their reads go out together.
import { distinctBy } from '../model/grouping.js'
import { idOf } from '../model/object.js'
import { predictAdmission } from './admission.js'
import { Forecast } from './forecast.js'
import { outsideIngresses, outsideServices } from './outsiders.js'
import { predictPlaceholders } from './placeholders.js'
import { predictImages, predictPlacement } from './pods.js'
import { type Affected, ALREADY_LIVE, type Prediction } from './prediction.js'
import { predictReferences } from './references.js'
import { predictBackends } from './routes.js'
import { predictService } from './services.js'

type Rule = (forecast: Forecast, about: Affected) => Promise<Prediction[]>

/** What was wrong with them before is not this release's concern. */
async function predictOutside(forecast: Forecast, outsiders: Promise<Affected[]>, rule: Rule): Promise<Prediction[]> {
  const predictions = await Promise.all((await outsiders).map((each) => rule(forecast, each)))
  return predictions.flat().filter(({ doubt }) => doubt !== ALREADY_LIVE)
}

/** The rules that read the cluster even for an object that does not change. */
export function predictLinks(forecast: Forecast): Promise<Prediction[]>[] {
  return forecast.items.flatMap((item) => [
    predictReferences(forecast, item),
    predictService(forecast, item),
    predictBackends(forecast, item),
  ])
}

export async function predictionsOf(forecast: Forecast): Promise<Prediction[]> {
  const { items, workloads } = forecast
  const reading = [
    ...workloads.flatMap((workload) => [predictAdmission(forecast, workload), predictPlacement(forecast, workload)]),
    ...predictLinks(forecast),
    predictOutside(forecast, outsideServices(forecast), predictService),
    predictOutside(forecast, outsideIngresses(forecast), predictBackends),
  ]
  const all = [
    ...workloads.flatMap(predictImages),
    ...(await Promise.all(reading)).flat(),
    ...items.flatMap((item) => predictPlaceholders(forecast, item)),
  ]
  return distinctBy(all, ({ about, problem, certainty }) => `${idOf(about.object)} ${certainty} ${problem.title}`)
}
