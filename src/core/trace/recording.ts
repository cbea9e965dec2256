import type { CompleteGrid } from '../grid.ts'
import { traceSearch, type SolveOptions } from '../solvers/search.ts'
import type { Progress } from './recorder.ts'
import { Replay } from './replay.ts'
import { Kind, kindOf, type Trace } from './trace.ts'

/** How much of a search playback stops at: its moves, or every step. */
export type Detail = 'moves' | 'checks'

/** A trace, with what playback needs to know of it in advance. */
export interface Recording {
  readonly trace: Trace
  /** The positions of the start, of each move forward or back, and of the end. */
  readonly moves: Int32Array
  /** Depth (or frontier size) over time: the highest in each of some equal slices of the timeline. */
  readonly profile: Record<Detail, number[]>
  readonly peak: number
}

const SLICES = 400

export function recordSearch(grid: CompleteGrid, options: SolveOptions, progress?: Progress): Recording {
  const trace = traceSearch(grid, options, progress)
  const { steps } = trace
  const moves = movePositions(steps)
  const slices = (stops: number): number[] => Array.from({ length: Math.min(SLICES, stops) + 1 }, () => 0)
  const profile = { moves: slices(moves.length - 1), checks: slices(steps.length) }
  const raise = (heights: number[], share: number, height: number): void => {
    const slice = Math.round(share * (heights.length - 1))
    if (height > heights[slice]) heights[slice] = height
  }

  const replay = new Replay(trace)
  let peak = 0
  for (let position = 1, move = 1; position <= steps.length; position++) {
    replay.seek(position)
    const height = replay.depth + replay.waiting
    if (height > peak) peak = height
    raise(profile.checks, position / steps.length, height)
    if (position === moves[move]) raise(profile.moves, move++ / (moves.length - 1), height)
  }
  return { trace, moves, profile, peak }
}

function movePositions(steps: Int32Array): Int32Array {
  const positions = [0]
  for (let i = 0; i < steps.length; i++) {
    const kind = kindOf(steps[i])
    if (kind === Kind.visit || kind === Kind.returnFalse || i === steps.length - 1) positions.push(i + 1)
  }
  return new Int32Array(positions)
}
