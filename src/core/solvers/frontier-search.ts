import { COL_STEP, NO_DIRECTION, ROW_STEP, type Direction } from '../directions.ts'
import type { CompleteGrid } from '../grid.ts'
import type { Recorder } from '../trace/recorder.ts'
import { Kind } from '../trace/trace.ts'
import type { Frontier } from './frontiers.ts'

export interface Outcome {
  /** Cells from the entrance to an exit; empty when there is no route. */
  route: number[]
  visited: number
}

// One byte a cell: its state, and above that the direction it was reached by.
const UNSEEN = 0
const WALL = 1
const QUEUED = 2
const VISITED = 3
const STATE = 3

/** Breadth-first, A* and greedy search: one loop, with a different frontier each. */
export function searchFrontier(
  grid: CompleteGrid,
  directions: readonly Direction[],
  frontier: Frontier,
  log?: Recorder,
): Outcome {
  const { rows, cols, entrance } = grid
  const cells = grid.walls.slice()
  const moves = new Int32Array(cells.length)
  const isExit = new Uint8Array(cells.length)
  for (const exit of grid.exits) isExit[exit] = 1

  const firstRank = frontier.push(entrance, 0, 0)
  cells[entrance] = QUEUED | (NO_DIRECTION << 2)
  log?.queue(entrance, NO_DIRECTION, firstRank)

  let visited = 0
  for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
    if ((cells[cell] & STATE) === VISITED) continue // It was queued twice.
    cells[cell] |= VISITED
    visited++
    log?.add(Kind.visit, cell, cells[cell] >> 2)
    if (isExit[cell]) return { route: walkBack(cells, cols, cell, moves[cell]), visited }

    const row = (cell / cols) | 0
    const column = cell - row * cols
    const cost = moves[cell] + 1
    for (let turn = 0; turn < 4; turn++) {
      const direction = directions[turn]
      const r = row + ROW_STEP[direction]
      const c = column + COL_STEP[direction]
      if (r < 0 || r >= rows || c < 0 || c >= cols) {
        log?.add(Kind.outside, cell, direction)
        continue
      }
      const next = r * cols + c
      const state = cells[next] & STATE
      if (state === UNSEEN || (state === QUEUED && frontier.reopens && cost < moves[next])) {
        cells[next] = QUEUED | (direction << 2)
        moves[next] = cost
        const rank = frontier.push(next, cost, turn)
        log?.queue(next, direction, rank)
      } else {
        log?.add(state === WALL ? Kind.wall : Kind.seen, next, direction)
      }
    }
  }
  return { route: [], visited }
}

function walkBack(cells: Uint8Array, cols: number, exit: number, moves: number): number[] {
  const route = [exit]
  for (let cell = exit; route.length <= moves; route.push(cell)) {
    const direction = cells[cell] >> 2
    cell -= ROW_STEP[direction] * cols + COL_STEP[direction]
  }
  return route.reverse()
}
