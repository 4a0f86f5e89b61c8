// The image registry `registry.test`. Every image is BusyBox; its name decides how the pull and the start go.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import http from 'node:http'

const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch
const ELF_MACHINE_OFFSET = 18
const ELF_MACHINE_S390 = 22
const PASSING_REFUSALS = {
  busy: [429, 'TOOMANYREQUESTS'],
  down: [503, 'UNAVAILABLE'],
} as const

function filesystem(busybox: string): Buffer {
  const root = fs.mkdtempSync('/run/image-')
  for (const folder of ['bin', 'etc', 'tmp', 'www']) fs.mkdirSync(`${root}/${folder}`)
  fs.chmodSync(root, 0o755)
  fs.chmodSync(`${root}/tmp`, 0o1777)
  fs.writeFileSync(`${root}/www/index.html`, 'ok\n')
  fs.writeFileSync(`${root}/etc/passwd`, 'root:x:0:0::/:/bin/sh\n')
  const program = fs.readFileSync(busybox)
  fs.writeFileSync(`${root}/bin/busybox`, program, { mode: 0o755 })
  program.writeUInt16LE(ELF_MACHINE_S390, ELF_MACHINE_OFFSET)
  fs.writeFileSync(`${root}/bin/server`, program.subarray(0, 4096), { mode: 0o755 })
  for (const applet of execFileSync(busybox, ['--list'], { encoding: 'utf8' }).trim().split('\n')) {
    if (applet !== 'busybox') fs.symlinkSync('busybox', `${root}/bin/${applet}`)
  }
  return execFileSync('tar', ['-cC', root, '.'], { maxBuffer: 1 << 26 })
}

const blobs = new Map<string, { mediaType: string; content: Buffer }>()
function store(type: string, value: Buffer | object) {
  const mediaType = `application/vnd.oci.image.${type}`
  const content = Buffer.isBuffer(value) ? value : Buffer.from(JSON.stringify(value))
  const digest = `sha256:${createHash('sha256').update(content).digest('hex')}`
  blobs.set(digest, { mediaType, content })
  return { mediaType, digest, size: content.length }
}
const storeManifest = (type: string, fields: object) =>
  store(type, { schemaVersion: 2, mediaType: `application/vnd.oci.image.${type}`, ...fields })

const layer = store('layer.v1.tar', filesystem(process.argv[2]))

function image(tag: string) {
  const serve = tag === 'pause' ? 'sleep 2147483647' : 'httpd -f -p 8080 -h /www'
  const config = store('config.v1+json', {
    architecture: ARCHITECTURE,
    os: 'linux',
    rootfs: { type: 'layers', diff_ids: [layer.digest] },
    config: {
      Env: ['PATH=/bin', `TAG=${tag}`],
      User: tag.startsWith('nonroot') ? '65532' : undefined,
      Cmd: tag.startsWith('wrong-binary') ? ['/bin/server'] : ['sh', '-c', `trap exit TERM; ${serve} & wait`],
    },
  })
  const manifest = storeManifest('manifest.v1+json', { config, layers: [layer] })
  if (!tag.startsWith('wrong-platform')) return manifest
  return storeManifest('index.v1+json', {
    manifests: [{ ...manifest, platform: { os: 'linux', architecture: 's390x' } }],
  })
}

const firstAsked = new Map<string, number>()
function refusal(name: string, tag: string) {
  if (name === 'private') return [401, 'UNAUTHORIZED'] as const
  if (tag.startsWith('missing') || tag === 'lastest') return [404, 'MANIFEST_UNKNOWN'] as const
  const [, kind, seconds] = /^(busy|down)-(\d+)/.exec(tag) ?? []
  if (!kind) return undefined
  if (!firstAsked.has(tag)) firstAsked.set(tag, Date.now())
  const healed = Date.now() - firstAsked.get(tag)! > Number(seconds) * 1000
  return healed ? undefined : PASSING_REFUSALS[kind as keyof typeof PASSING_REFUSALS]
}

http
  .createServer((request, response) => {
    const [, name, reference] = /^\/v2\/(.+)\/(?:manifests|blobs)\/([^?]+)/.exec(request.url!) ?? []
    if (!name) return response.end('{}')
    const [status, code] = refusal(name, reference) ?? []
    if (status) return response.writeHead(status).end(JSON.stringify({ errors: [{ code }] }))
    const digest = reference.startsWith('sha256:') ? reference : image(reference).digest
    const blob = blobs.get(digest)
    if (!blob) return response.writeHead(404).end()
    const headers = {
      'content-type': blob.mediaType,
      'content-length': blob.content.length,
      'docker-content-digest': digest,
    }
    return response.writeHead(200, headers).end(blob.content)
  })
  .listen(5000, '127.0.0.1')
