// Plain versions of the searches, sharing no code with the core.
import { draw } from './mazes.ts'

const STEPS = { U: [-1, 0], L: [0, -1], R: [0, 1], D: [1, 0] }

export function plainRecursion(grid, order = 'ULRD') {
  const cells = draw(grid).map((row) => row.split(''))
  const [route, deadEnds] = [[], []]
  let visited = 0
  function go(r, c) {
    const symbol = cells[r]?.[c]
    if (symbol === undefined || symbol === '#') return false
    visited++
    route.push([r, c])
    if (symbol === 'E') return true
    cells[r][c] = '#'
    for (const letter of order) if (go(r + STEPS[letter][0], c + STEPS[letter][1])) return true
    deadEnds.push(route.pop())
    return false
  }
  const solved = go(Math.floor(grid.entrance / grid.cols), grid.entrance % grid.cols)
  return { solved, route, visited, deadEnds }
}

/** By flooding, a wave at a time. Null when there is no route. */
export function fewestMoves(grid) {
  const cells = draw(grid).map((row) => row.split(''))
  let wave = [[Math.floor(grid.entrance / grid.cols), grid.entrance % grid.cols]]
  for (let moves = 0; wave.length > 0; moves++) {
    if (wave.some(([r, c]) => cells[r]?.[c] === 'E')) return moves
    wave = wave.flatMap(([r, c]) => {
      if ((cells[r]?.[c] ?? '#') === '#') return []
      cells[r][c] = '#'
      return Object.values(STEPS).map(([down, across]) => [r + down, c + across])
    })
  }
  return null
}

export function isRoute(grid, route) {
  const rows = draw(grid)
  const symbols = route.map(([r, c]) => rows[r][c]).join('')
  const joined = route.every(
    ([r, c], i) => i === 0 || Math.abs(r - route[i - 1][0]) + Math.abs(c - route[i - 1][1]) === 1,
  )
  return /^S\.*E$/.test(symbols) && joined && new Set(route.map(String)).size === route.length
}
