import { positionOf, type CompleteGrid, type Position } from './grid.ts'
import { Maze, type MazeMap } from './maze.ts'
import { search, traceSearch, type SolveOptions } from './solvers/search.ts'
import { unpackStep, type Step } from './trace/steps.ts'

export interface Solution {
  solved: boolean
  /** From the entrance to an exit; empty when there is no route. */
  route: Position[]
  /** How many cells the search entered, doors included. */
  visited: number
}

export function gridOf(maze: Maze | MazeMap): CompleteGrid {
  return (maze instanceof Maze ? maze : new Maze(maze)).toGrid()
}

/** Searches a fresh copy of `maze`. */
export function solve(maze: Maze | MazeMap, options?: SolveOptions): Solution {
  const grid = gridOf(maze)
  const { route, visited } = search(grid, options)
  return { solved: route.length > 0, route: route.map((cell) => positionOf(grid, cell)), visited }
}

/** Runs the same search as `solve`, and gives its steps. They can be iterated any number of times. */
export function record(maze: Maze | MazeMap, options?: SolveOptions): Iterable<Step> {
  const { grid, steps } = traceSearch(gridOf(maze), options)
  return {
    *[Symbol.iterator]() {
      for (const step of steps) yield unpackStep(grid, step)
    },
  }
}
