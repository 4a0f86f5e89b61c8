// Reads manifests from a throwaway workspace.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll } from '@jest/globals'
import { readManifests } from '../../src/manifests/read.js'
import { Fault } from '../../src/model/fault.js'

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'manifests-'))
afterAll(() => fs.rmSync(root, { recursive: true }))

export const configMap = (name = 'a') => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`

/** A file is text, bytes or `{ link }`. Text alone stands for `app.yaml`. */
export function workspaceWith(files) {
  const workspace = fs.mkdtempSync(path.join(root, 'w'))
  for (const [name, content] of Object.entries(typeof files === 'string' ? { 'app.yaml': files } : files)) {
    const file = path.join(workspace, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    if (typeof content.link === 'string') fs.symlinkSync(content.link, file)
    else fs.writeFileSync(file, content)
  }
  return workspace
}

export function readIn(workspace, entries = ['.'], { env = process.env, signal = new AbortController().signal } = {}) {
  return readManifests(entries, { workspace, env, signal })
}

export const read = (files, entries?, context?) => readIn(workspaceWith(files), entries, context)
export const namesOf = async (files, entries?) => (await read(files, entries)).map(({ object }) => object.metadata.name)

export async function causesOf(files, entries?, context?) {
  const outcome = await read(files, entries, context).catch((error) => error)
  if (outcome instanceof Fault) return outcome.causes
  throw new Error(`Expected a Fault, and got ${String(outcome)}`)
}
