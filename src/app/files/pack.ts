// A maze as short text, for links and saved mazes: `ROWSxCOLS.ENTRANCE.DATA.CHECKSUM`.
// DATA is a bit for each wall, then a bit for each exit, deflated and in base64url.
import { deflateSync, inflateSync } from 'fflate'
import { InputError } from '../../core/errors.ts'
import type { Grid } from '../../core/grid.ts'
import { checkCells } from '../../core/limits.ts'

/** FNV-1a, as seven characters. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return (hash >>> 0).toString(36).padStart(7, '0')
}

function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192))
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0))
}

// Grids never change, and packing a big one takes a tenth of a second.
const packed = new WeakMap<Grid, string>()

export function packGrid(grid: Grid): string {
  const known = packed.get(grid)
  if (known) return known
  const { rows, cols, walls, entrance, exits } = grid
  const plane = Math.ceil(walls.length / 8)
  const bits = new Uint8Array(2 * plane)
  for (let cell = 0; cell < walls.length; cell++) bits[cell >> 3] |= walls[cell] << (cell & 7)
  for (const exit of exits) bits[plane + (exit >> 3)] |= 1 << (exit & 7)
  const body = `${rows}x${cols}.${entrance ?? ''}.${toBase64(deflateSync(bits, { level: plane > 50_000 ? 1 : 9 }))}`
  const text = `${body}.${checksum(body)}`
  packed.set(grid, text)
  return text
}

/** Undefined if the text is damaged. Throws, before unpacking, if it claims a size over the limit. */
export function unpackGrid(text: string): Grid | undefined {
  const match = /^(([1-9]\d*)x([1-9]\d*)\.(\d*)\.([\w-]+))\.(\w+)$/.exec(text)
  if (!match) return undefined
  const [rows, cols, entrance] = [
    Number(match[2]),
    Number(match[3]),
    match[4] === '' ? null : Number(match[4]),
  ]
  checkCells(rows, cols)
  if (checksum(match[1]) !== match[6]) return undefined

  const plane = Math.ceil((rows * cols) / 8)
  let bits: Uint8Array
  try {
    // The fixed buffer bounds the memory. Its one spare byte shows data that is longer than it should be.
    bits = inflateSync(fromBase64(match[5]), { out: new Uint8Array(2 * plane + 1) })
  } catch {
    return undefined
  }
  if (bits.length > 2 * plane)
    throw new InputError('Its data unpacks to more than its stated size, so it is too large.')

  const walls = new Uint8Array(rows * cols)
  const exits: number[] = []
  for (let cell = 0; cell < walls.length; cell++) {
    walls[cell] = (bits[cell >> 3] >> (cell & 7)) & 1
    if ((bits[plane + (cell >> 3)] >> (cell & 7)) & 1) exits.push(cell)
  }
  const doors = entrance === null ? exits : [entrance, ...exits]
  const isSound =
    bits.length === 2 * plane && doors.every((door) => walls[door] === 0) && !exits.includes(entrance!)
  return isSound ? { rows, cols, walls, entrance, exits } : undefined
}
