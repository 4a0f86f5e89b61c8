import { expect, test } from '@jest/globals'
import { parsePath } from '../../src/diagnosis/complaints.js'

test.each([
  ['spec.containers[0].image', ['spec', 'containers', 0, 'image']],
  [
    '.spec.containers[name="a.b"].env[name="X"].value',
    ['spec', 'containers', { name: 'a.b' }, 'env', { name: 'X' }, 'value'],
  ],
  ['.spec.ports[port=80,protocol="TCP"].name', ['spec', 'ports', { port: 80 }, 'name']],
  ['.metadata.labels.app.kubernetes.io/version', ['metadata', 'labels', 'app.kubernetes.io/version']],
  ['data[app.conf]', ['data', 'app.conf']],
])("the server's path %s", (text, path) => {
  expect(parsePath(text)).toEqual(path)
})
