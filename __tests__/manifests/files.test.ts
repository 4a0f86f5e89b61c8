import path from 'node:path'
import { expect, test } from '@jest/globals'
import { causesOf, configMap, namesOf, readIn, workspaceWith } from './workspace.js'

/** Each file holds an object named after it. */
const tree = (...files) => Object.fromEntries(files.map((file) => [file, configMap(path.parse(file).name)]))
const k8s = tree('k8s/c.YML', 'k8s/a.yaml', 'k8s/b/b.json', 'k8s/notes.md', 'other/d.yaml')

test.each([
  ['a folder, recursively and in order', k8s, ['k8s'], 'a b c'],
  ['entries in the order given', k8s, ['other/', './k8s/a.yaml'], 'd a'],
  ['a named file of any extension', k8s, ['k8s/notes.md'], 'notes'],
  ['a glob', k8s, ['**/*.yaml'], 'a d'],
  ['a glob with braces', k8s, ['./{k8s,other}/*.{yaml,YML}'], 'a c d'],
  ['a glob of files and folders', k8s, ['k8s/*'], 'a b c'],
  ['a glob of everything', k8s, ['k8s/**'], 'a b c'],
  ['a name that looks like a glob', tree('[x]/a.yaml', 'x/b.yaml'), ['[x]'], 'a'],
  ['a file reached twice', { ...k8s, 'z.yaml': { link: 'k8s/a.yaml' } }, ['k8s/a.yaml', '.', 'k8s'], 'a b c d'],
  ['no hidden files or packages', tree('a.yaml', '.b.yaml', '.git/c.yaml', 'node_modules/d.json'), ['.'], 'a'],
  ['none by a glob either', tree('a.yaml', '.git/c.yaml', 'x/node_modules/d.yaml'), ['**/*.yaml'], 'a'],
  ['a hidden folder that is named', tree('.deploy/a.yaml'), ['.deploy'], 'a'],
  ['a linked folder', { ...tree('real/a.yaml'), 'k8s/link': { link: '../real' } }, ['k8s'], 'a'],
  [
    'a mounted ConfigMap',
    { ...tree('..2026_01/a.yaml'), '..data': { link: '..2026_01' }, 'a.yaml': { link: '..data/a.yaml' } },
    ['.'],
    'a',
  ],
])('reads %s', async (_, files, entries, names) => expect((await namesOf(files, entries)).join(' ')).toBe(names))

test.each(['k8s', 'k8s/**/*.yaml', 'k8s/**'])('a loop of links ends under %s', async (entry) => {
  const loops = { 'k8s/up': { link: '..' }, 'k8s/here': { link: '.' }, 'k8s/self': { link: 'self' } }
  expect(await namesOf({ ...tree('k8s/a.yaml'), ...loops }, [entry])).toEqual(['a'])
})

test.each(['k8s/a.yaml', 'k8s/a.*'])('the absolute path of %s is shown from the workspace', async (entry) => {
  const workspace = workspaceWith(k8s)
  const [manifest] = await readIn(workspace, [path.join(workspace, entry)])
  expect(manifest.locate([])).toEqual({ file: 'k8s/a.yaml', line: 2 })
})

const chart = { 'charts/web/Chart.yaml': 'name: web', 'charts/web/templates/a.yaml': configMap() }
const overlays = { 'k8s/base/kustomization.yaml': '', 'k8s/prod/Kustomization': '', ...tree('k8s/base/a.yaml') }

test.each([
  ['a missing file', k8s, ['k8s', 'k8s/z.yaml'], 'nothing-matched', /`k8s\/z.yaml` matches no file/],
  ['a path through a file', k8s, ['k8s/a.yaml/b'], 'nothing-matched', /matches no file/],
  ['a glob that matches nothing', k8s, ['*.yaml'], 'nothing-matched', /matches no file/],
  ['a folder with no manifests', tree('k8s/a.md'), ['k8s'], 'nothing-matched', /holds no/],
  ['files with no objects', { 'a.yaml': '', 'b.yaml': '# none\n---\n' }, ['.'], 'nothing-matched', /no objects/],
  ['a broken link', { ...k8s, 'k8s/z.yaml': { link: 'gone' } }, ['k8s'], 'invalid-manifest', /z.yaml` cannot be read/],
  ['a device', {}, ['/dev/null'], 'invalid-input', /not a regular file/],
  ['a URL', {}, ['https://example.test/a.yaml'], 'invalid-input', /Download/],
  ['a chart', chart, ['charts/web'], 'invalid-manifest', /`charts\/web` is a Helm chart.*helm template/],
  ['a folder above a chart', chart, ['.'], 'invalid-manifest', /`charts\/web` is a Helm chart/],
  ['a folder above kustomizations', overlays, ['k8s'], 'invalid-input', /`k8s\/base`, `k8s\/prod`/],
  ['a glob into a kustomization', overlays, ['k8s/**/*.yaml'], 'invalid-input', /give `k8s\/base`/],
])('refuses %s', async (_, files, entries, code, words) => {
  const causes = await causesOf(files, entries)
  expect(causes.map((cause) => cause.code)).toEqual([code])
  expect(`${causes[0].title} ${causes[0].remedy}`).toMatch(words)
})
