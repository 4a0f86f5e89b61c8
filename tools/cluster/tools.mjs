// The programs that the tests run, installed once into the user's cache folder.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseEnv } from 'node:util'

const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'rollout-gate')
const KUBERNETES = process.env.TEST_KUBERNETES || '1.34.3'
const MICROMAMBA = 'https://github.com/mamba-org/micromamba-releases/releases/download/2.3.2-0'

const run = (command, args, cwd) => execFileSync(command, args, { cwd, stdio: ['ignore', 2, 2] })

function findOnPath(name) {
  const candidates = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name))
  return candidates.find((file) => fs.existsSync(file))
}

/** The cache folder named after `specs`, which `install` creates the first time. */
export function cached(specs, install) {
  const folder = path.join(CACHE, specs.join('+').replace(/[^\w.+-]+/g, '-'))
  const marker = path.join(folder, '.installed')
  if (fs.existsSync(marker)) return folder
  process.stderr.write(`Installing ${specs.join(' ')} into ${CACHE}\n`)
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(CACHE, { recursive: true })
  install(folder)
  fs.writeFileSync(marker, '')
  return folder
}

function downloadMicromamba() {
  const platform = {
    'linux-x64': 'linux-64',
    'linux-arm64': 'linux-aarch64',
    'darwin-x64': 'osx-64',
    'darwin-arm64': 'osx-arm64',
  }
  const url = `${MICROMAMBA}/micromamba-${platform[`${process.platform}-${process.arch}`]}`
  const folder = cached(['micromamba', path.basename(MICROMAMBA)], (target) => {
    run('curl', [
      '--fail',
      '--silent',
      '--show-error',
      '--location',
      '--create-dirs',
      '-o',
      `${target}/micromamba`,
      url,
    ])
    fs.chmodSync(`${target}/micromamba`, 0o755)
  })
  return `${folder}/micromamba`
}

/** Installs conda-forge packages, given as `name=version`, and returns their prefix. Programs are in its `bin`. */
export function condaPackages(...specs) {
  return cached(specs, (folder) => {
    const conda = ['micromamba', 'mamba', 'conda'].map(findOnPath).find(Boolean) ?? downloadMicromamba()
    run(conda, ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '-c', 'conda-forge', ...specs])
  })
}

/**
 * Unpacks this distribution's packages without their dependencies, and returns their `usr`. Needs root. No version is
 * pinned: each release of a distribution has its own, and drops it once an update is out.
 */
function aptPackages(...names) {
  const { ID, VERSION_CODENAME } = parseEnv(fs.readFileSync('/etc/os-release', 'utf8'))
  const root = cached([`${ID}-${VERSION_CODENAME}`, ...names], (folder) => {
    fs.mkdirSync(folder)
    run('apt-get', ['-qq', 'update'])
    run('apt-get', ['-qq', '-o', 'APT::Sandbox::User=root', 'download', ...names], folder)
    for (const file of fs.readdirSync(folder)) {
      run('dpkg', ['--extract', file, '.'], folder)
      fs.rmSync(path.join(folder, file))
    }
    // Older packages keep some files outside /usr.
    for (const name of fs.globSync('{bin,sbin,lib}', { cwd: folder })) {
      fs.cpSync(`${folder}/${name}`, `${folder}/usr/${name}`, { recursive: true, verbatimSymlinks: true })
    }
  })
  return `${root}/usr`
}

/** The Node on which GitHub's runner starts an action, as `action.yml` asks. The runner offers none newer. */
export const runnerNode = () => process.env.TEST_NODE || `${condaPackages('nodejs=24.16.0')}/bin/node`

/** The folder that holds kubectl, helm and kustomize. */
export const clientPrograms = () =>
  `${condaPackages('kubernetes-client=1.34.3', 'kubernetes-helm=4.2.0', 'kustomize=5.8.1')}/bin`

export const serverPrograms = () => `${condaPackages(`kubernetes-server=${KUBERNETES}`, 'etcd=3.4.16')}/bin`

export function containerRuntime() {
  const usr = aptPackages('containerd', 'busybox-static')
  return {
    conda: condaPackages('runc=1.4.1', 'cni-plugins=1.3.0'),
    containerd: `${usr}/bin`,
    busybox: `${usr}/bin/busybox`,
  }
}

export const trafficPrograms = () => ({
  traefik: condaPackages('traefik=3.7.1'),
  nftables: aptPackages(
    'nftables',
    'libnftables1',
    'libnftnl11',
    'libmnl0',
    'libxtables12',
    'libjansson4',
    'libedit2',
    'libbsd0',
  ),
})
