// Plain requests as the admin, where starting kubectl for each would be too slow.
import fs from 'node:fs'
import type { IncomingMessage } from 'node:http'
import https from 'node:https'
import readline from 'node:readline'
import { text } from 'node:stream/consumers'
import type { State } from './state.ts'

export function connectAsAdmin({ folder, adminToken }: State, port: number) {
  const agent = new https.Agent({ keepAlive: true, maxSockets: 64, ca: fs.readFileSync(`${folder}/ca.crt`) })

  function request(method: string, path: string, body?: object, signal?: AbortSignal) {
    const payload = body ? JSON.stringify(body) : ''
    const headers = {
      authorization: `Bearer ${adminToken}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
      'content-length': Buffer.byteLength(payload),
    }
    return new Promise<IncomingMessage>((resolve, reject) => {
      https
        .request({ host: '127.0.0.1', port, path, method, agent, headers, signal }, resolve)
        .on('error', reject)
        .end(payload)
    })
  }

  return {
    /** The reply's text. Throws unless the request succeeds. */
    async send(method: string, path: string, body?: object) {
      const response = await request(method, path, body)
      const reply = await text(response)
      if (response.statusCode! >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${reply}`)
      return reply
    },

    /** The events of one watch request. */
    async *watch(path: string, signal?: AbortSignal) {
      const input = await request('GET', path, undefined, signal)
      try {
        for await (const line of readline.createInterface({ input })) yield JSON.parse(line)
      } finally {
        input.destroy()
      }
    },
  }
}
