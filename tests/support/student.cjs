// A student's solver, with at most one bug switched on: node student.cjs BUG MAP_AS_JSON
const [bug, json] = process.argv.slice(2)
const maze = JSON.parse(json)
// Not `bug === name`: with that in the hot loop, Node 20's optimiser now and then ends the search early.
const switches = { [bug]: true }
const has = (name) => switches[name] === true
const rows = maze.length
const cols = maze[0].length
const exitColumn = has('exit column one too many') ? cols : cols - 1

function printMaze() {
  const symbols = { '-1': '[]', 0: '  ', 1: '**', 2: '@@', 3: has('shows dead ends as dots') ? '..' : '  ' }
  let picture = has('prints transposed') ? maze[0].map((_, c) => maze.map((row) => row[c])) : maze
  if (has('prints a row too few')) picture = picture.slice(0, -1)
  if (has('prints a column too few')) picture = picture.map((row) => row.slice(0, exitColumn))
  console.log(picture.map((row) => row.map((value) => symbols[value]).join('')).join('\n'))
}

function isOpenSpace(r, c) {
  if (has('wraps around')) return maze.at(r)?.at(c) <= 0
  const height = has('height from the width') ? cols : rows
  const width = has('width from the height') ? rows : cols
  if (!has('no range check') && (r < 0 || c < 0 || r >= height || c >= width)) return false
  if (has('only 0 is open')) return maze[r][c] === 0
  return has('walks through walls') ? maze[r][c] <= 1 : maze[r][c] <= 0
}

function isExit(r, c) {
  if (has('any door is the exit')) return maze[r].at(c) === -1
  if (has('any cell of the last column is the exit')) return c === exitColumn
  return maze[r].at(c) === -1 && (c === exitColumn || c === -1)
}

const STEPS = {
  'above is (x, y - 1)': [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ],
  'never goes left': [
    [-1, 0],
    [0, 1],
    [1, 0],
  ],
  'moves diagonally': [
    [1, 1],
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ],
}
const steps = STEPS[bug] ?? [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
]
const mark = (r, c, value) => maze.at(r).splice(c, 1, value)
let calls = 0

function solveMaze(r, c) {
  // Stands for the student who gives up waiting.
  if (++calls > 1e6) process.exit(1)
  if (!isOpenSpace(r, c)) return false
  if (isExit(r, c)) return true
  if (!has('never marks')) mark(r, c, 2)
  for (const [down, across] of steps) {
    if (solveMaze(r + down, c + across)) {
      if (has('unmarks on the way back')) mark(r, c, 0)
      return true
    }
  }
  if (has('dead ends become walls')) mark(r, c, 1)
  else if (!has('leaves dead ends marked')) mark(r, c, has('dead ends go back to 0') ? 0 : 3)
  return has('a dead end returns true')
}

function findPath(row) {
  const path = [[row, 0]]
  if (!has('path: entrance not marked')) mark(row, 0, 2)
  while (has('path: runs until the exit') || path.length > 0) {
    const [r, c] = [path.at(-1)[0], path.at(-1)[1]]
    if (c === exitColumn && exits.includes(r)) return path
    const next = [
      [r - 1, c],
      [r, c - 1],
      [r + 1, c],
      [r, c + 1],
    ].find((cell) => isOpenSpace(...cell))
    if (next) {
      path.push(next)
      mark(...next, 2)
    } else path.pop()
  }
  return null
}

const exits = [...maze.keys()].filter((r) => maze[r][cols - 1] === -1)
const entranceRow = maze.findIndex((row) => row[0] === -1)
console.log('*** Starting Maze ***')
printMaze()
console.log()
if (bug.startsWith('path')) {
  const path = findPath(entranceRow)
  console.log(path ? path.map(([r, c]) => `(${r}, ${c})`).join('\n') : 'No path')
} else if (solveMaze(entranceRow, 0) || has('ignores the result')) {
  console.log('Maze Solved:')
  printMaze()
} else console.log('Maze unsolvable')
