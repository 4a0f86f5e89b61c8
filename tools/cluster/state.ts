// What the cluster's processes and its users share, through its state folder.
import fs from 'node:fs'

export const NODE_NAME = 'worker'
export const NODE_IP = '10.244.0.1'

export interface State {
  folder: string
  /** The process whose end takes the cluster with it. */
  keeperPid: number
  /** Why there is no kubelet. Absent where pods are real. */
  noKubelet?: string
  /** A process in the cluster's network namespace. */
  insidePid?: number
  adminToken: string
  limitedToken: string
  /** `near` and `far` are on the host; the others are in the cluster's network. */
  ports: { near: number; far: number; api: number; etcd: number; etcdPeer: number }
}

export const readState = (folder: string): State => JSON.parse(fs.readFileSync(`${folder}/state.json`, 'utf8'))
export const writeState = (state: State) => fs.writeFileSync(`${state.folder}/state.json`, JSON.stringify(state))
