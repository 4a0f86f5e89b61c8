// Rules of the layout that the linter cannot hold.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'

const sources = new Map(fs.globSync('src/**/*.ts').map((file) => [file, fs.readFileSync(file, 'utf8')]))

function importsOf(file) {
  const specifiers = [...sources.get(file).matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)]
  return specifiers.map(([, specifier]) => path.join(path.dirname(file), `${specifier}.ts`))
}

test('no files import each other in a circle, not even for types', () => {
  const done = new Set()
  const circles = []
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '))
    if (trail.includes(file) || done.has(file)) return
    for (const next of importsOf(file)) visit(next, [...trail, file])
    done.add(file)
  }
  for (const file of sources.keys()) visit(file, [])
  expect(circles).toEqual([])
})

test("only the commands for a chart reach into one project's folder", () => {
  const outside = [...sources.keys()].filter((file) => !/^src\/(projects|rollout\/chart)\//.test(file))
  expect(outside.filter((file) => importsOf(file).some((each) => /^src\/projects\/.+\//.test(each)))).toEqual([])
})
