// Forward proxies on loopback. Whatever host they are asked for, they lead to one loopback port.
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { listen, relay } from '../../cluster/loopback.ts'
import { certificateFor } from './front-end.ts'

export const PROXY_PASSWORD = 'proxy p@ssword'
const LOGIN = `runner:${PROXY_PASSWORD}`

async function connectProxy(secure: boolean, port: number, asked: string[]) {
  const server = secure ? https.createServer(await certificateFor()) : http.createServer()
  return server.on('connect', (request, socket: net.Socket) => {
    if (request.headers['proxy-authorization'] !== `Basic ${btoa(LOGIN)}`)
      return void socket.end('HTTP/1.1 407 Who?\r\n\r\n')
    asked.push(request.url!)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    relay(socket, port)
  })
}

function socksProxy(port: number, asked: string[]) {
  async function greet(socket: net.Socket) {
    const next = async (): Promise<Buffer> => (await once(socket, 'data'))[0]
    await next()
    socket.write(Buffer.from([5, 2]))
    if (!(await next()).includes(PROXY_PASSWORD)) return void socket.end(Buffer.from([1, 1]))
    socket.write(Buffer.from([1, 0]))
    const request = await next()
    asked.push(`${request.subarray(5, -2)}:${request.readUInt16BE(request.length - 2)}`)
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
    relay(socket, port)
  }
  return net.createServer((socket) => greet(socket).catch(() => socket.destroy()))
}

export async function tunnel(scheme: 'http' | 'https' | 'socks5', port: number) {
  const asked: string[] = []
  const server = await listen(
    scheme === 'socks5' ? socksProxy(port, asked) : await connectProxy(scheme === 'https', port, asked),
  )
  const url = (password = PROXY_PASSWORD) =>
    `${scheme}://runner:${encodeURIComponent(password)}@127.0.0.1:${server.port}`
  return { url, asked, [Symbol.dispose]: server.close }
}
