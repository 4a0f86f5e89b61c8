// The client, connected to a server that answers as a test tells it to.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { afterAll } from '@jest/globals'
import { openCluster } from '../../src/cluster/cluster.js'
import { folderWith } from '../fixtures/folder.js'
import { type Handler, json, type Protocol, serve, status } from './loopback.ts'

const opened: { close(): void }[] = []
afterAll(() => opened.forEach((thing) => thing.close()))

export function selfSigned() {
  const cwd = folderWith()
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test'
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd, stdio: 'ignore' })
  return { cert: fs.readFileSync(`${cwd}/cert`, 'utf8'), key: fs.readFileSync(`${cwd}/key`, 'utf8') }
}

export const base64 = (data: string | Buffer) => Buffer.from(data).toString('base64')
export const identity = selfSigned()
export const TOKEN = 'token-that-is-never-shown'
export const signal = new AbortController().signal
export const CONFIG_MAP = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  plural: 'configmaps',
  namespaced: true,
  hasStatus: false,
}
export const target = { namespace: 'shop', name: 'a' }

export function configMap(name = 'a', resourceVersion = '1') {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'shop', name, resourceVersion } }
}

export function kubeconfigOf({ cluster = {}, user = { token: TOKEN } as object, name = 'test', context = {} } = {}) {
  return {
    apiVersion: 'v1',
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, ...context } }],
    clusters: [{ name, cluster: { server: 'https://127.0.0.1:0', ...cluster } }],
    users: [{ name, user }],
  }
}

interface Setup {
  protocol?: Protocol
  server?: object
  cluster?: object
  user?: object
}

export async function scripted(handle: Handler, { protocol = 'h2', user, ...setup }: Setup = {}) {
  const server = await serve(protocol, { ...identity, ...setup.server }, handle)
  opened.push(server)
  const route = { server: server.url, 'certificate-authority-data': base64(identity.cert), ...setup.cluster }
  const kubeconfig = JSON.stringify(kubeconfigOf({ cluster: route, user }))
  const masked: string[] = []
  const cluster = await openCluster({ kubeconfig, env: {}, onCredential: (secret) => masked.push(secret) })
  opened.unshift(cluster)
  return { server, cluster, masked, get: (until = signal) => cluster.get(CONFIG_MAP, target, until) }
}

export const ok: Handler = (_, response) => json(response, 200, configMap())
export const fail =
  (code: number, message?: string, headers?: object): Handler =>
  (_, response) =>
    status(response, code, message, headers)

/** Answers each request with the next handler, and all later ones with the last. */
export function inTurn(...handlers: Handler[]): Handler {
  return (request, response) => (handlers.length > 1 ? handlers.shift()! : handlers[0])(request, response)
}
