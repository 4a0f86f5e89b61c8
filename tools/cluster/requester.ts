// Runs in the cluster's network: requests a URL again and again until SIGTERM, and prints each answer as a line of JSON.
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'

const { url, headers, everyMs } = JSON.parse(process.argv[2])

// A Service picks its pod once for each connection, so none is kept open.
const request = () =>
  new Promise<http.IncomingMessage>((resolve, reject) => {
    http.get(url, { headers, agent: false, signal: AbortSignal.timeout(3000) }, resolve).on('error', reject)
  })

for (;;) {
  const answer = await request()
    .then(async (response) => ({ status: response.statusCode, body: (await text(response)).trim() }))
    .catch((error) => ({ status: 0, body: error.code }))
  console.log(JSON.stringify(answer))
  await delay(everyMs)
}
