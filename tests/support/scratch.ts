import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

/** A folder that is removed after the test file, with ways to write and to run things in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-lab-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return {
    folder,
    write: (name, content) => {
      writeFileSync(join(folder, name), content)
      return name
    },
    run: (command, args, options = {}) => {
      const { status, stdout, stderr, error } = spawnSync(command, args, {
        cwd: folder,
        encoding: 'utf8',
        ...options,
      })
      if (error && error.code !== 'EPIPE') throw error
      return { status, stdout, stderr }
    },
  }
}
