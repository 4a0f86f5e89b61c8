// Checks requests against the OpenAPI descriptions that GitHub publishes.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { Ajv } from 'ajv'
import { cached } from '../../../tools/cluster/tools.mjs'

const PACKAGE = '@octokit/openapi@24.0.0'
/** GitHub Enterprise Server 3.18 is the first that runs node24 actions. */
const PRODUCTS = ['api.github.com', 'ghes-3.18']

/** The whole package is too large to be a dependency. */
const descriptions = () =>
  cached([PACKAGE.slice(1), ...PRODUCTS], (folder) => {
    fs.mkdirSync(folder)
    const archive = execFileSync('npm', ['pack', '--silent', PACKAGE], { cwd: folder, encoding: 'utf8' }).trim()
    const files = PRODUCTS.map((product) => `package/generated/${product}.json`)
    execFileSync('tar', ['-xzf', archive, '--strip-components=2', ...files], { cwd: folder })
    fs.rmSync(`${folder}/${archive}`)
  })

function checkerOf(product) {
  const { paths, components } = JSON.parse(fs.readFileSync(`${descriptions()}/${product}.json`, 'utf8'))
  const routes = Object.entries(paths).map(([template, methods]) => ({
    pattern: new RegExp(`^${template.replace(/\{(.+?)\}/g, (_, name) => `(?<${name.replaceAll('-', '_')}>[^/]+)`)}$`),
    methods,
  }))
  const settings = { strict: false, validateFormats: false }
  const [json, url] = [new Ajv(settings), new Ajv({ ...settings, coerceTypes: true })]
  const validate = (ajv, schema, value) => {
    if (!ajv.validate({ ...schema, additionalProperties: false }, value)) throw new Error(JSON.stringify(ajv.errors))
  }

  /** Throws unless the request is a described one, with nothing missing, mistyped or unknown. */
  return (method, pathname, query, body) => {
    const route = routes.find(({ pattern, methods }) => methods[method.toLowerCase()] && pattern.test(pathname))
    if (!route) throw new Error('no such operation')
    const { operationId, parameters = [], requestBody } = route.methods[method.toLowerCase()]
    const path = { ...route.pattern.exec(pathname).groups }
    const declared = parameters.map((each) => (each.$ref ? components.parameters[each.$ref.split('/').at(-1)] : each))
    const properties = Object.fromEntries(declared.map(({ name, schema }) => [name, schema]))
    const required = declared.filter((each) => each.required).map(({ name }) => name)
    validate(url, { type: 'object', properties, required }, { ...query, ...path })
    if (requestBody) validate(json, requestBody.content['application/json'].schema, body)
    else if (body !== undefined) throw new Error('takes no body')
    return { operation: operationId, path }
  }
}

const checkers = {}
export const describedApi = (product) => (checkers[product] ??= checkerOf(product))
