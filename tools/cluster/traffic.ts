// kube-proxy and Traefik, which make Services and Ingresses carry requests. They start on request, as they cost CPU.
import os from 'node:os'
import { NODE_IP, NODE_NAME } from './state.ts'
import { trafficPrograms } from './tools.mjs'

/** The default class must stay free: other tests rely on Ingresses that no controller serves. */
export const INGRESS_CLASS = 'traefik'
export const ingressClass = {
  metadata: { name: INGRESS_CLASS },
  spec: { controller: 'traefik.io/ingress-controller' },
}

/** Each program's command line and environment. */
export function trafficCommands() {
  const { nftables, traefik } = trafficPrograms()
  const proxy = [
    'env',
    `LD_LIBRARY_PATH=${nftables}/lib/${os.machine()}-linux-gnu`,
    'kube-proxy',
    '--kubeconfig=kubeconfig-inside',
    `--hostname-override=${NODE_NAME}`,
    '--proxy-mode=nftables',
    '--masquerade-all',
    // Zero leaves the host's kernel settings alone.
    '--oom-score-adj=0',
    '--conntrack-max-per-core=0',
    '--conntrack-tcp-timeout-established=0',
    '--conntrack-tcp-timeout-close-wait=0',
  ]
  const ingress = [
    'env',
    'KUBECONFIG=kubeconfig-inside',
    `${traefik}/bin/traefik`,
    '--global.checkNewVersion=false',
    '--global.sendAnonymousUsage=false',
    '--entrypoints.web.address=:80',
    '--providers.providersThrottleDuration=100ms',
    `--providers.kubernetesingress.ingressclass=${INGRESS_CLASS}`,
    `--providers.kubernetesingress.ingressendpoint.ip=${NODE_IP}`,
  ]
  return { path: `${nftables}/sbin`, commands: { 'kube-proxy': proxy, traefik: ingress } }
}
