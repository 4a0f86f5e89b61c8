// A loopback front end before the real API server, which passes requests on or spoils them.
import fs from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import https from 'node:https'
import { pipeline } from 'node:stream'
import tls from 'node:tls'
import { errorPage, type Protocol, type Seen, serve, status } from '../../cluster/loopback.ts'
import { type Scenario, testCluster } from '../harness/index.js'

export const FAULTS = [
  'reset',
  'lost-reply',
  'cut-reply',
  'silence',
  '429',
  '500',
  '503',
  '502-page',
  '504-late',
  '410',
] as const
/** With `no-reply`, the request is carried out and never answered, on a connection that stays alive. */
export type Fault = (typeof FAULTS)[number] | 'no-reply'

export interface FrontEndOptions {
  protocol?: Protocol
  prefix?: string
  /** The names in its certificate. */
  altNames?: string
  skewMs?: number
  /** A fault for this request, if any. The request waits while this does. */
  spoil?: (request: Seen) => Fault | undefined | false | Promise<Fault | undefined | false>
}

export const isWatch = ({ query }: Seen) => query.watch === 'true'
export const isWrite = ({ method, url, path, body }: Seen) =>
  method !== 'GET' && !(url + body).includes('dryRun') && !path.endsWith('reviews')

/** Gives `fault` to the first request that matches. */
export function atFirst(fault: Fault, matches: (request: Seen) => boolean) {
  let matched = 0
  return (request: Seen) => matches(request) && matched++ === 0 && fault
}

const certificates = new Map<string, Promise<{ cert: string; key: string }>>()

export function certificateFor(altNames = 'IP:127.0.0.1') {
  if (!certificates.has(altNames)) certificates.set(altNames, testCluster().signCertificate('/CN=front-end', altNames))
  return certificates.get(altNames)!
}

function endToEnd(headers: object) {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(:|host$|connection$|keep-alive$|transfer-enc)/.test(name)),
  )
}

export async function frontEnd({ cluster }: Scenario, options: FrontEndOptions = {}) {
  const { protocol = 'h2', prefix = '', skewMs = 0, spoil } = options
  const agent = new https.Agent({ keepAlive: true, ca: fs.readFileSync(cluster.caPath) })
  const injected: Fault[] = []
  /** The writes that the API server carried out. */
  const writes: string[] = []

  function forward(request: Seen) {
    const { method, url, headers, body } = request
    const target = { host: '127.0.0.1', port: cluster.port, path: url.slice(prefix.length), agent }
    return new Promise<IncomingMessage | undefined>((resolve) => {
      const onReply = (reply: IncomingMessage) => {
        if (isWrite(request) && reply.statusCode! < 300) writes.push(`${method} ${request.path} ${body}`)
        resolve(reply.on('error', () => {}))
      }
      https
        .request({ ...target, method, headers: endToEnd(headers) }, onReply)
        .on('error', () => resolve(undefined))
        .end(body)
    })
  }

  async function handle(request: Seen, response: ServerResponse) {
    if (!request.path.startsWith(`${prefix}/`)) return errorPage(response, 404)
    const fault = await spoil?.(request)
    if (fault) injected.push(fault)
    if (fault === 'reset') return server.reset()
    if (fault === 'silence') return server.freeze()
    if (fault === '429') return status(response, 429, 'Too many requests', { 'retry-after': '1' })
    if (fault === '500' || fault === '503') return status(response, Number(fault), 'etcdserver: leader changed')
    if (fault === '502-page') return errorPage(response, 502)
    if (fault === '410')
      return response.end('{"type":"ERROR","object":{"kind":"Status","code":410,"reason":"Expired"}}\n')

    const reply = await forward(request)
    if (!reply) return errorPage(response, 502)
    response.on('close', () => reply.complete || reply.destroy())
    if (fault === 'no-reply') return undefined
    if (fault === 'lost-reply') return server.reset()
    if (fault === '504-late') return status(response, 504, 'Timeout: request did not complete')
    const date = new Date(Date.parse(reply.headers.date!) + skewMs).toUTCString()
    response.writeHead(reply.statusCode!, { ...endToEnd(reply.headers), date })
    if (fault === 'cut-reply')
      return reply
        .once('data', (chunk) => response.write(chunk.subarray(0, chunk.length >> 1), server.reset))
        .once('end', server.reset)
    if (protocol !== 'h2') response.flushHeaders()
    return reply.on('error', () => response.destroy()).pipe(response)
  }

  const server = await serve(protocol, await certificateFor(options.altNames), handle)
  server.onUpgrade(({ url = '', headers }, socket) => {
    if (!url.startsWith(`${prefix}/`)) return socket.end('HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n')
    const upstream = tls.connect({ host: '127.0.0.1', port: cluster.port, ca: fs.readFileSync(cluster.caPath) })
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`)
    upstream.write([`GET ${url.slice(prefix.length)} HTTP/1.1`, ...lines, '', ''].join('\r\n'))
    return pipeline(socket, upstream, socket, () => upstream.destroy())
  })
  return {
    server,
    injected,
    writes,
    repeatedWrites: () => writes.filter((write, index) => writes.indexOf(write) !== index),
    kubeconfig: (parts: { user?: object; cluster?: object } = {}) =>
      cluster.kubeconfigWith({ ...parts, cluster: { server: server.url + prefix, ...parts.cluster } }),
    [Symbol.dispose]() {
      server.close()
      agent.destroy()
    },
  }
}
