// The output of the real `helm template`, as manifests.
import { expect } from '@jest/globals'
import { HELM_VERSIONS, withHelm } from './chart/world.ts'
import { codes, scenario } from './harness/index.js'

const PASSWORD = `{{- $old := lookup "v1" "Secret" .Release.Namespace "db" }}
apiVersion: v1
kind: Secret
metadata: {name: db}
data:
  password: {{ if $old }}{{ $old.data.password }}{{ else }}{{ randAlphaNum 32 | b64enc }}{{ end }}
`

for (const version of HELM_VERSIONS) {
  scenario(`Helm ${version}: the command that the error gives keeps a generated password`, async (world) => {
    const { helm, writeChart } = withHelm(world, version)
    const deploy = async (...flags) => world.deploy(await helm('template', 'shop', 'shop', ...flags))
    writeChart({ 'db.yaml': PASSWORD })
    await deploy()
    const refused = await deploy()
    expect(codes(refused)).toEqual(['generated-secret'])
    const flags = /`helm template (.*?)`/.exec(refused.report.causes[0].remedy)[1].split(' ')
    expect((await deploy(...flags)).outputs).toMatchObject({ result: 'succeeded', changed: 'false' })
  })
}
