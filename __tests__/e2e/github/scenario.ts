import { configMap, deployment, scenario } from '../harness/index.js'
import { TOKEN, withGitHub } from './stand-in.js'

export const SHA = '1'.repeat(40)
export const HEAD_SHA = '2'.repeat(40)
export const RUN_URL = 'https://github.com/example/shop/actions/runs/1'

export const healthy = [configMap('settings', { mode: 'fast' })]
export const rejected = [deployment({ spec: { replicaz: 1 } })]

export const pullRequest = (repository = 'example/shop') => ({
  env: { GITHUB_EVENT_NAME: 'pull_request' },
  event: { pull_request: { number: 7, head: { sha: HEAD_SHA, repo: { full_name: repository } } } },
})

/** A scenario whose `deploy` and `action` have a stand-in for GitHub, and its token. */
export function githubScenario(name, body, settings?) {
  scenario(name, (world) =>
    withGitHub((github) => {
      const action = (inputs, options = {}) =>
        world.action({ 'github-token': TOKEN, ...inputs }, { ...options, env: { ...github.env, ...options.env } })
      const deploy = (manifests, inputs, options) => {
        world.write({ 'k8s/app.yaml': manifests })
        return action({ manifests: 'k8s', ...inputs }, options)
      }
      return body({ ...world, action, deploy, github })
    }, settings),
  )
}
