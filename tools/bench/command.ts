// `npm run bench`. docs/development.md describes the options.
import os from 'node:os'
import { parseArgs } from 'node:util'
import { setUp, testCluster } from '../harness/environment.ts'
import { compare } from './compare.ts'
import { DEPLOYERS } from './deployers.ts'
import { FRONTS } from './measure.ts'
import { scale } from './scale.ts'
import { CASES } from './scale-cases.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    near: { type: 'boolean', default: false },
    objects: { type: 'string', default: '3,60' },
    runs: { type: 'string', default: '3' },
    deployers: { type: 'string' },
    cases: { type: 'string' },
    through: { type: 'string' },
    factor: { type: 'string', default: '1' },
  },
})

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

function choose<Name extends string>(text: string | undefined, table: Record<Name, unknown>): Name[] {
  const names = text?.split(',') ?? Object.keys(table)
  const unknown = names.find((name) => !Object.hasOwn(table, name))
  return unknown === undefined
    ? (names as Name[])
    : refuse(`"${unknown}" is not one of ${Object.keys(table).join(', ')}.`)
}

const positive = (text: string) => (Number(text) > 0 ? Number(text) : refuse(`"${text}" is not a positive number.`))

const access = values.near ? 'near' : 'far'
const modes = {
  compare: compare.bind(undefined, {
    access,
    sizes: values.objects.split(',').map(positive),
    runs: positive(values.runs),
    deployers: choose(values.deployers, DEPLOYERS),
  }),
  scale: scale.bind(undefined, {
    access,
    factor: positive(values.factor),
    cases: choose(values.cases, CASES),
    fronts: choose(values.through, FRONTS),
  }),
}
const [mode] = choose(positionals[0] ?? 'compare', modes)

const tearDown = await setUp()
try {
  const { gitVersion } = JSON.parse(await testCluster().api.send('GET', '/version'))
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}`
  console.log(
    `Kubernetes ${gitVersion}, ${values.near ? 'loopback' : '50 ms round trip'}, Node ${process.versions.node} for the CLI and 24 for the action, ${machine}\n`,
  )
  await modes[mode]()
} finally {
  await tearDown()
}
