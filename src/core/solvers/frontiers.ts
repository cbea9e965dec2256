import FlatQueue from 'flatqueue'
import { positionOf, type CompleteGrid } from '../grid.ts'

/** The cells waiting to be visited. Which one comes out next is all that tells these searches apart. */
export interface Frontier {
  /** Adds a cell that is `moves` from the entrance. Returns its rank: the lowest comes out first. */
  push(cell: number, moves: number, turn: number): number
  /** Undefined when empty. */
  pop(): number | undefined
  /** Whether a waiting cell is queued again when a shorter way to it turns up. */
  readonly reopens: boolean
}

/** A rank is `score * TIES + tie-break`. No two are equal, so the order never depends on the heap. */
export const TIES = 2 ** 25

/** First in, first out. */
export class Queue implements Frontier {
  readonly reopens = false
  readonly #cells: Int32Array
  #head = 0
  #tail = 0

  constructor(grid: CompleteGrid) {
    this.#cells = new Int32Array(grid.walls.length)
  }

  push(cell: number, moves: number): number {
    this.#cells[this.#tail] = cell
    return moves * TIES + this.#tail++
  }

  pop(): number | undefined {
    return this.#head < this.#tail ? this.#cells[this.#head++] : undefined
  }
}

/** Lowest score first: the distance to an exit, plus the moves so far if `countsMoves` (A*, else greedy). */
export class BestFirst implements Frontier {
  readonly reopens: boolean
  readonly #heap = new FlatQueue<number>()
  readonly #distance: (cell: number) => number
  #pops = 0

  constructor(grid: CompleteGrid, countsMoves: boolean) {
    this.reopens = countsMoves
    this.#distance = distanceToExit(grid)
  }

  push(cell: number, moves: number, turn: number): number {
    const score = this.#distance(cell) + (this.reopens ? moves : 0)
    // Ties go to the neighbours of the latest cell, in direction order, which keeps the search moving on.
    const rank = score * TIES + (TIES - 4 * (this.#pops + 1) + turn)
    this.#heap.push(cell, rank)
    return rank
  }

  pop(): number | undefined {
    this.#pops++
    return this.#heap.pop()
  }
}

/** Rows plus columns to the nearest exit, as if there were no walls. */
function distanceToExit(grid: CompleteGrid): (cell: number) => number {
  const { rows, cols, exits } = grid
  if (exits.length === 1) {
    const [row, column] = positionOf(grid, exits[0])
    return (cell) => Math.abs(((cell / cols) | 0) - row) + Math.abs((cell % cols) - column)
  }
  // Two sweeps make a table, so that the cost does not grow with the number of exits.
  const table = new Int32Array(rows * cols).fill(rows + cols)
  for (const exit of exits) table[exit] = 0
  for (let cell = 0; cell < table.length; cell++) {
    if (cell >= cols) table[cell] = Math.min(table[cell], table[cell - cols] + 1)
    if (cell % cols > 0) table[cell] = Math.min(table[cell], table[cell - 1] + 1)
  }
  for (let cell = table.length - 1; cell >= 0; cell--) {
    if (cell + cols < table.length) table[cell] = Math.min(table[cell], table[cell + cols] + 1)
    if (cell % cols < cols - 1) table[cell] = Math.min(table[cell], table[cell + 1] + 1)
  }
  return (cell) => table[cell]
}
