// The way to the API server: its address, whom to trust, and the proxy between.
import { BlockList, isIP } from 'node:net'
import { unescape } from 'node:querystring'
import type { ClusterSettings } from '../api.js'
import { dataOf, type Kubeconfig, textOf, toUrl } from './kubeconfig.js'

export interface Proxy {
  url: URL
  username: string
  password: string
}

export interface Route {
  server: URL
  /** What goes before every path, as with Rancher. */
  prefix: string
  proxy?: Proxy
  /** Absent where the machine's own authorities are trusted. */
  authority?: Buffer
  /** The name that the certificate must bear. */
  serverName: string
  verify: boolean
}

type Env = ClusterSettings['env']

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443, 'socks5:': 1080, 'socks5h:': 1080 }

/** Without the brackets of an IPv6 address. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '')
}

export function portOf(url: URL): number {
  return Number(url.port || DEFAULT_PORTS[url.protocol])
}

export function isLoopback(url: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|::1)$/.test(hostOf(url))
}

function isInRange(host: string, range: string): boolean {
  const [network = '', bits] = range.split('/')
  const version = isIP(network)
  if (!version || version !== isIP(host) || !(Number(bits) <= (version === 4 ? 32 : 128))) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const list = new BlockList()
  list.addSubnet(network, Number(bits), family)
  return list.check(host, family)
}

/** Go's rules, and so kubectl's: a name covers its subdomains, and a CIDR range its addresses. */
function isExempt(server: URL, noProxy: string): boolean {
  const host = hostOf(server)
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .some((rule) => {
      if (rule === '*' || rule === host) return true
      if (/\/\d+$/.test(rule)) return isInRange(host, rule)
      const name = rule.replace(new RegExp(`:${portOf(server)}$`), '').replace(/^\*/, '')
      return name === server.hostname || (!isIP(host) && host.endsWith(name.startsWith('.') ? name : `.${name}`))
    })
}

function proxyUrlOf({ server, cluster }: Kubeconfig, env: Env): URL | undefined {
  const protocols = ['http', 'https', 'socks5', 'socks5h']
  const own = textOf(cluster.fields['proxy-url'])
  if (own) return toUrl(own, "The kubeconfig's `proxy-url`", protocols)
  const read = (name: string): string | undefined => textOf(env[name]) ?? textOf(env[name.toLowerCase()])
  const variable = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const proxy = read(variable)
  if (!proxy || isLoopback(server) || isExempt(server, read('NO_PROXY') ?? '')) return undefined
  return toUrl(proxy, `\`${variable}\``, protocols)
}

export function routeOf(
  kubeconfig: Kubeconfig,
  { env, onCredential }: Pick<ClusterSettings, 'env' | 'onCredential'>,
): Route {
  const { server, cluster } = kubeconfig
  const url = proxyUrlOf(kubeconfig, env)
  const proxy = url && { url, username: unescape(url.username), password: unescape(url.password) }
  if (proxy?.password) new Set([proxy.password, proxy.url.password]).forEach((secret) => onCredential(secret))
  const authority = dataOf(cluster, 'certificate-authority')
  return {
    server,
    prefix: server.pathname.replace(/\/+$/, ''),
    proxy,
    authority: authority === undefined ? undefined : Buffer.from(authority, 'base64'),
    serverName: textOf(cluster.fields['tls-server-name']) ?? hostOf(server),
    verify: cluster.fields['insecure-skip-tls-verify'] !== true,
  }
}
