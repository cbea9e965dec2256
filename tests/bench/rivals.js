// From number[][] to a route, set-up included on every side.
import EasyStar from 'easystarjs'
import createPlanner from 'l1-path-finder'
import ndarray from 'ndarray'
import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import PF from 'pathfinding'
import { seeded } from '../../dist/core/generators/random.js'
import { generateMaze, record, solve, writeMaze } from '../../dist/core/index.js'
import { figure, interleave, printTable, verdict } from './measure.js'

const SIZE = 1001

function randomWalls() {
  for (let seed = 1; ; seed++) {
    const random = seeded(seed)
    const map = Array.from({ length: SIZE }, () =>
      Array.from({ length: SIZE }, () => Number(random(4) === 0)),
    )
    map[0][0] = map[SIZE - 1][SIZE - 1] = -1
    if (solve(map, { solver: 'bfs' }).solved) return map
  }
}

/** Each gives the number of moves. The others want 0 for a door, and are handed that for free. */
function contenders(map) {
  const plain = map.map((row) => row.map((value) => Math.max(0, value)))
  const [from, to] = [0, SIZE - 1].map((column) => map.findIndex((row) => row[column] === -1))
  const ends = [0, from, SIZE - 1, to]
  const pathfinding = (Finder) => () => new Finder().findPath(...ends, new PF.Grid(plain)).length - 1
  return {
    bfs: () => solve(map, { solver: 'bfs' }).route.length - 1,
    astar: () => solve(map, { solver: 'astar' }).route.length - 1,
    'recorded bfs': () => record(map, { solver: 'bfs' }),
    'recorded astar': () => record(map, { solver: 'astar' }),
    'pathfinding bfs': pathfinding(PF.BreadthFirstFinder),
    'pathfinding astar': pathfinding(PF.AStarFinder),
    'l1-path-finder': () =>
      createPlanner(ndarray(Uint8Array.from(plain.flat()), [SIZE, SIZE])).search(from, 0, to, SIZE - 1, []),
    'ngraph.path'() {
      const graph = createGraph()
      plain.forEach((row, r) =>
        row.forEach((wall, c) => {
          if (!wall && row[c + 1] === 0) graph.addLink(r * SIZE + c, r * SIZE + c + 1)
          if (!wall && plain[r + 1]?.[c] === 0) graph.addLink(r * SIZE + c, (r + 1) * SIZE + c)
        }),
      )
      const heuristic = (a, b) =>
        Math.abs(((a.id / SIZE) | 0) - ((b.id / SIZE) | 0)) + Math.abs((a.id % SIZE) - (b.id % SIZE))
      return ngraph.aStar(graph, { heuristic }).find(from * SIZE, to * SIZE + SIZE - 1).length - 1
    },
    easystarjs() {
      const finder = new EasyStar.js()
      let moves
      finder.enableSync()
      finder.setGrid(plain)
      finder.setAcceptableTiles([0])
      finder.findPath(...ends, (path) => (moves = path.length - 1))
      finder.calculate()
      return moves
    },
  }
}

function movesIn(result) {
  if (typeof result === 'number') return result
  let cells = 0
  for (const { type } of result) if (type === 'path') cells++
  return cells - 1
}

export function rivals() {
  const perfect = JSON.parse(writeMaze(generateMaze({ rows: SIZE, cols: SIZE, seed: 1 }), 'json'))
  const rows = Object.entries({ perfect, '25% walls': randomWalls() }).flatMap(([maze, map]) => {
    const times = interleave(contenders(map), 5, ['bfs', 'astar', 'pathfinding bfs', 'pathfinding astar'])
    const moves = times.bfs.result
    for (const [name, { result }] of Object.entries(times)) {
      if (movesIn(result) !== moves)
        throw new Error(`On ${maze}, ${name} takes ${movesIn(result)} moves, not ${moves}.`)
    }
    const row = (ours, theirs, target, run = 'first') => {
      const [ourMs, theirMs] = [ours, theirs].map((name) => times[name][run === 'first' ? 'ms' : 'warmMs'])
      const ratio = theirMs / ourMs
      return [
        maze,
        run,
        ours,
        figure(ourMs),
        theirs,
        figure(theirMs),
        `${figure(ratio)}×`,
        `${target}×`,
        verdict(ratio >= target),
      ]
    }
    const slower = times.bfs.ms > times.astar.ms ? 'bfs' : 'astar'
    return [
      ...['first', 'second'].flatMap((run) =>
        ['bfs', 'astar'].map((solver) => row(solver, `pathfinding ${solver}`, 8, run)),
      ),
      ...['bfs', 'astar'].map((solver) => row(`recorded ${solver}`, `pathfinding ${solver}`, 2)),
      ...['l1-path-finder', 'ngraph.path', 'easystarjs'].map((rival) => row(slower, rival, 1)),
    ]
  })
  printTable(
    'Against other libraries',
    ['Maze', 'Run', 'Maze Lab', 'ms', 'Rival', 'ms', 'Speed', 'Target', ''],
    rows,
  )
}
