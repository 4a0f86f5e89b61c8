// Does what Kruise's webhook does to a Deployment: within the write that changes its template, it pauses and marks it.
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'

function patchFor({ object, oldObject }) {
  if (isDeepStrictEqual(object.spec.template, oldObject.spec.template)) return []
  const path = '/metadata/annotations/rollouts.kruise.io~1in-progressing'
  return [
    { op: 'add', path: '/spec/paused', value: true },
    { op: 'add', path, value: '{"rolloutName":"release"}' },
  ]
}

const server = https.createServer({ cert: process.env.CERT, key: process.env.KEY }, async (incoming, outgoing) => {
  const { apiVersion, kind, request } = await json(incoming)
  const patch = Buffer.from(JSON.stringify(patchFor(request))).toString('base64')
  const response = { uid: request.uid, allowed: true, patchType: 'JSONPatch', patch }
  outgoing.setHeader('content-type', 'application/json').end(JSON.stringify({ apiVersion, kind, response }))
})
server.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('listening'))
