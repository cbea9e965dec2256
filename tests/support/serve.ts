import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Starts the command on a free port, and stops it when `visit` is done with its address. */
export async function withServer(command, visit) {
  const server = spawn(process.execPath, [command, '--port', '0'])
  try {
    const [line] = await once(server.stdout, 'data')
    await visit(String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0])
  } finally {
    server.kill()
  }
}
