// A real Argo CD, run inside the cluster's network, and git repositories for it to follow.
import fs from 'node:fs'
import { install } from '../custom/controller.js'
import {
  condaPackages,
  crd,
  createScenario,
  object,
  output,
  temporaryFolder,
  testCluster,
  toYaml,
} from '../harness/index.js'

/** The real ones have no status subresource. */
function definitionOf(kind) {
  const definition = crd('argoproj.io', kind, 'v1alpha1')
  definition.spec.versions[0].subresources = {}
  return definition
}

export async function startArgoCd() {
  const bin = `${condaPackages('argocd-cli=3.4.3', 'redis-server=8.8.0')}/bin`
  await install(definitionOf('Application'), definitionOf('AppProject'))
  const home = await createScenario()
  const metadata = { labels: { 'app.kubernetes.io/part-of': 'argocd' } }
  const anywhere = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }] }
  await home.apply([
    object('v1', 'ConfigMap', 'argocd-cm', { metadata }),
    object('v1', 'Secret', 'argocd-secret', { metadata, stringData: { 'server.secretkey': 'test' } }),
    object('argoproj.io/v1alpha1', 'AppProject', 'default', { spec: anywhere }),
  ])

  const cluster = testCluster()
  const folder = temporaryFolder('argo-cd')
  const env = { ARGOCD_FAKE_IN_CLUSTER: 'true', ARGOCD_GPG_ENABLED: 'false', TMPDIR: folder, HOME: folder }
  const start = (name, ...args) =>
    cluster.execInside(`${bin}/argocd`, [...args, '--redis', '127.0.0.1:6379'], {
      env: { ...env, ARGOCD_BINARY_NAME: name },
      cwd: folder,
    })
  const programs = [
    cluster.execInside(`${bin}/redis-server`, ['--bind', '127.0.0.1', '--save', ''], { cwd: folder }),
    start('argocd-repo-server'),
    start('argocd-application-controller', '-n', home.namespace, '--repo-server', '127.0.0.1:8081'),
  ]
  async function stop() {
    for (const { child } of programs) child.kill('SIGKILL')
    await Promise.all([...programs, home.close()])
  }
  await programs[1].printed(/is listening/).catch(async (error) => {
    await stop()
    throw error
  })
  return { home, stop }
}

export async function createRepository() {
  const folder = temporaryFolder('repository')
  const git = (...args) =>
    output('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: folder })
  await git('init', '--initial-branch=main')
  return {
    url: `file://${folder}`,
    /** Gives the new commit. */
    async commit(manifests) {
      fs.writeFileSync(`${folder}/app.yaml`, toYaml(manifests))
      await git('add', '.')
      await git('commit', '--no-gpg-sign', '--message=Change')
      return (await git('rev-parse', 'HEAD')).trim()
    },
  }
}

/** For the namespace that Argo CD runs in. It deploys the repository to `namespace`. */
export function application(name, namespace, repository, automated?) {
  return object('argoproj.io/v1alpha1', 'Application', name, {
    spec: {
      project: 'default',
      source: { repoURL: repository.url, path: '.', targetRevision: 'main' },
      destination: { server: 'https://kubernetes.default.svc', namespace },
      syncPolicy: { automated },
    },
  })
}
