// The addresses at which a release can be reached.
import { valueAt } from '../../model/field.js'
import { INGRESS } from '../../model/group-kinds.js'
import { groupKindOf, type KubeObject } from '../../model/object.js'
import { knownKind } from '../../projects/projects.js'

export function urlsOf(object: KubeObject): string[] {
  const list = <T>(...path: string[]): T[] => {
    const value = valueAt(object, path)
    return Array.isArray(value) ? (value as T[]) : []
  }
  const addresses = list<{ hostname?: string; ip?: string }>('status', 'loadBalancer', 'ingress').flatMap(
    ({ hostname, ip }) => hostname ?? (ip?.includes(':') ? `[${ip}]` : ip) ?? [],
  )
  const concrete = (hosts: unknown[]): string[] =>
    hosts.filter((host): host is string => typeof host === 'string' && !host.includes('*'))
  switch (groupKindOf(object)) {
    case 'Service': {
      const ports = list<{ port: number }>('spec', 'ports').map(({ port }) => port)
      const port = ports.find((each) => each === 443) ?? ports.find((each) => each === 80) ?? ports[0]
      return addresses.map((host) =>
        port === 443 ? `https://${host}` : `http://${host}${port === 80 ? '' : `:${port}`}`,
      )
    }
    case INGRESS: {
      const hosts = concrete(list<{ host?: string }>('spec', 'rules').map(({ host }) => host))
      const secured = list<{ hosts?: string[] }>('spec', 'tls').flatMap((tls) => tls.hosts ?? hosts)
      const isSecured = (host: string): boolean =>
        secured.includes(host) || secured.includes(host.replace(/^[^.]+/, '*'))
      return (hosts.length > 0 ? hosts : addresses).map((host) => `${isSecured(host) ? 'https' : 'http'}://${host}`)
    }
    default:
      return knownKind(object).urls?.(object) ?? []
  }
}
