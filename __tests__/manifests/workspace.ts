// Reads manifests from a throwaway workspace.
import { readManifests } from '../../src/manifests/read.js'
import { folderWith } from '../fixtures/folder.js'
import { faultOf } from '../model/fault.js'

export const configMap = (name = 'a') => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`

/** Text alone stands for `app.yaml`. */
export const workspaceWith = (files) => folderWith(typeof files === 'string' ? { 'app.yaml': files } : files)

export function readIn(workspace, entries = ['.'], { env = process.env, signal = new AbortController().signal } = {}) {
  return readManifests(entries, { workspace, env, signal })
}

export const read = (files, entries?, context?) => readIn(workspaceWith(files), entries, context)
export const namesOf = async (files, entries?) => (await read(files, entries)).map(({ object }) => object.metadata.name)

export async function causesOf(files, entries?, context?) {
  return (await faultOf(() => read(files, entries, context))).causes
}
