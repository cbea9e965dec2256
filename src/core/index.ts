// The public API. Whatever is exported here is kept for good.
export { Cell } from './cell.ts'
export { Maze } from './maze.ts'
export { Path } from './path.ts'
export { record, solve } from './solve.ts'
export { MazeSolver } from './solvers/recursive.ts'
export type { Solution } from './solve.ts'
export type { SolveOptions } from './solvers/search.ts'
export type { Step } from './trace/steps.ts'
