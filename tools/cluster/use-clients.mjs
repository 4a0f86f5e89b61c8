import os from 'node:os'
import path from 'node:path'
import { clientPrograms } from './tools.mjs'

/** Puts the pinned kubectl, helm and kustomize on PATH, and the user's own kubeconfig out of their reach. */
export default function useClients() {
  process.env.PATH = `${clientPrograms()}${path.delimiter}${process.env.PATH}`
  process.env.KUBECONFIG = os.devNull
}
