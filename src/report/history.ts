// The deploys of a release, newest first.
import type { PastDeploy, Report } from '../model/report.js'
import { code, link, table, text } from './markdown.js'

const WIDTH = 200
const SHORT_COMMIT = 7

function resultOf({ result, restores }: PastDeploy): string {
  const ending = result === 'progressing' ? 'not finished' : result.replace('-', ' ')
  return restores === undefined ? ending : `${ending}, back to ${restores}`
}

export function historyBlocks({ history = [] }: Report): string[] {
  const rows = history.map((deploy) => [
    String(deploy.number),
    text(deploy.time, WIDTH),
    deploy.commit ? code(deploy.commit.slice(0, SHORT_COMMIT)) : '',
    text(deploy.actor ?? '', WIDTH),
    deploy.run ? link(deploy.run, WIDTH) : '',
    deploy.images.map((image) => code(image, WIDTH)).join(' '),
    resultOf(deploy),
  ])
  return rows.length > 0 ? [table(['Number', 'Time', 'Commit', 'Actor', 'Run', 'Images', 'Result'], rows)] : []
}

export function historyLine(deploy: PastDeploy): string {
  const { number, time, commit, actor, run, images } = deploy
  return [number, time, resultOf(deploy), commit?.slice(0, SHORT_COMMIT), actor, images.join(' '), run]
    .filter(Boolean)
    .join('  ')
}
