import fs from 'node:fs'
import { NODE_IP, NODE_NAME } from './state.ts'
import { containerRuntime } from './tools.mjs'

const NETWORK = {
  cniVersion: '1.0.0',
  name: 'pods',
  plugins: [
    {
      type: 'bridge',
      bridge: 'cni0',
      isGateway: true,
      hairpinMode: true,
      ipam: { type: 'host-local', subnet: '10.244.0.0/16', routes: [{ dst: '0.0.0.0/0' }] },
    },
  ],
}

const KUBELET = {
  apiVersion: 'kubelet.config.k8s.io/v1beta1',
  kind: 'KubeletConfiguration',
  authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
  authorization: { mode: 'AlwaysAllow' },
  cgroupDriver: 'cgroupfs',
  failSwapOn: false,
  oomScoreAdj: 0,
  maxPods: 250,
  resolvConf: '',
  clusterDNS: ['10.96.0.10'],
  registryPullQPS: 0,
  eventRecordQPS: 500,
  eventBurst: 1000,
  serializeImagePulls: false,
  makeIPTablesUtilChains: false,
  evictionHard: { 'memory.available': '1Mi' },
}

/** Writes the settings of the kubelet, containerd and the pod network. */
export function configureKubelet(folder: string) {
  const { conda, containerd, busybox } = containerRuntime()
  const files = {
    'kubelet.json': JSON.stringify(KUBELET),
    'cni/pods.conflist': JSON.stringify(NETWORK),
    'hosts/registry.test/hosts.toml': 'server = "http://127.0.0.1:5000"\n[host."http://127.0.0.1:5000"]\n',
    // containerd 1.x reads version 2 of its settings, and 2.x converts it.
    'containerd.toml': `version = 2
      [plugins."io.containerd.internal.v1.opt"]
      path = "/var/lib/containerd-opt"
      [plugins."io.containerd.grpc.v1.cri"]
      sandbox_image = "registry.test/app:pause"
      restrict_oom_score_adj = true
      disable_apparmor = true
      disable_hugetlb_controller = true
      cni = { bin_dir = "${conda}/lib/cni", conf_dir = "${folder}/cni" }
      registry = { config_path = "${folder}/hosts" }\n`,
  }
  for (const name of ['cni', 'hosts/registry.test']) fs.mkdirSync(`${folder}/${name}`, { recursive: true })
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${folder}/${name}`, text)
  return {
    path: [`${conda}/bin`, containerd],
    busybox,
    flags: [
      '--config=kubelet.json',
      '--container-runtime-endpoint=unix:///run/containerd/containerd.sock',
      `--hostname-override=${NODE_NAME}`,
      `--node-ip=${NODE_IP}`,
    ],
  }
}
