import { expect, test } from '@jest/globals'
import { ApiError } from '../../src/cluster/api.js'
import { readProbeFailure } from '../../src/cluster/port-probe.js'

const REACH = 'error trying to reach service: '

test.each([
  [`${REACH}dial tcp 10.244.0.5:3000: connect: connection refused`, 'closed'],
  [`${REACH}dial tcp 127.0.0.1:8131: connect: connection refused`, 'unknown'],
  [`${REACH}dial tcp 10.244.0.5:3000: connect: network is unreachable`, 'unknown'],
  [`${REACH}EOF`, 'open'],
  [`${REACH}net/http: HTTP/1.x transport connection broken: malformed HTTP response "-ERR"`, 'open'],
  ['pods "web" not found', 'unknown'],
])('%s: %s', (message, state) => {
  const error = new ApiError({ kind: 'Status', code: 503, message })
  expect(readProbeFailure({ kind: 'server', error }, 3000).state).toBe(state)
})

test("a pod's own error shows that it listens, whatever it says", () => {
  const error = new ApiError({ code: 502, message: 'dial tcp 10.0.0.9:3000: connect: connection refused' })
  expect(readProbeFailure({ kind: 'server', error }, 3000)).toEqual({ state: 'open' })
})
