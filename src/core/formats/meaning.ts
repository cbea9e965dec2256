// Decides which symbols are walls, by trying each candidate and weighing what comes of it.
import { InputError } from '../errors.ts'
import { cellAt, contains, isComplete, positionOf, type Grid, type Position } from '../grid.ts'
import { search } from '../solvers/search.ts'
import { placeName, sizeName } from '../words.ts'
import { examineBorder, isMostlyWall } from './border.ts'
import {
  CELL_WORDS,
  CONVENTIONS,
  DOOR_SYMBOLS,
  DOUBTFUL_SYMBOLS,
  OPEN_SYMBOLS,
  ROUTE_SYMBOLS,
  WALL_SYMBOLS,
} from './conventions.ts'
import { findDoors } from './doors.ts'
import { readCoordinates, type Coordinates } from './header.ts'
import { findMarks, type Marks } from './marks.ts'
import { symbolName, type Note, type ReadOptions } from './note.ts'
import { cellsWith, countOf, maskOf, type Sheet } from './sheet.ts'
import { TWO_WIDE } from './split.ts'

export interface Meaning {
  /** It lacks the doors that nothing settled. */
  grid: Grid
  wallSymbols: readonly string[]
  /** The format, and the convention if one applied. */
  format: string
  notes: Note[]
}

interface Attempt extends Omit<Meaning, 'format'> {
  /** How many of the written positions fall on its walls. */
  conflicts: number
  /** Whether its border is wall, but for the doors. */
  closed: boolean
}

export function interpret(
  sheet: Sheet,
  options: ReadOptions,
  before: readonly string[] = [],
  after: readonly string[] = [],
): Meaning {
  const convention = CONVENTIONS.find((candidate) => candidate.applies(sheet, before.join('\n')))
  const known = options.wall === undefined ? convention?.walls : chosenWalls(sheet, options.wall)
  if (options.wall === undefined) refuseStrayValues(sheet)
  const marks = findMarks(sheet, convention?.unmarked ? sheet.symbols : (known ?? []), options)
  const written = options.entrance && options.exits ? [] : writtenDoors(sheet, marks, before, after)
  const attempts = (known ? [known] : wallCandidates(marks.terrain)).map((symbols) =>
    attempt(sheet, symbols, marks, written, options),
  )
  const { grid, wallSymbols, notes } = attempts.length > 1 ? choose(attempts) : attempts[0]

  const others = marks.terrain.filter((symbol) => ![...wallSymbols, '@'].includes(symbol))
  const unexplained = others
    .slice(1)
    .find((symbol) => !OPEN_SYMBOLS.includes(symbol) && countOf(sheet, symbol) > 1)
  if (!known && unexplained) {
    const wall = [...wallSymbols, unexplained].join(',')
    const other = { label: `Make ${symbolName(unexplained)} a wall`, options: { wall } }
    notes.push({
      text: `${others.map(symbolName).join(' and ')} are taken as open.`,
      flag: `--wall '${wall}'`,
      other,
    })
  }
  if (sheet.format === TWO_WIDE && !options.cellWidth && !sheet.symbols.includes('[]')) {
    const other = { label: 'Read one character a cell', options: { cellWidth: 1 as const } }
    notes.push({ text: 'Each cell is taken to be two characters wide.', flag: '--cell-width 1', other })
  }
  return {
    grid,
    wallSymbols: wallSymbols.filter((symbol) => countOf(sheet, symbol) > 0),
    notes,
    format: convention ? `${sheet.format} (${convention.name})` : sheet.format,
  }
}

/** Where doors are marked, a written position counts only if it agrees, by telling which one is the entrance. */
function writtenDoors(
  sheet: Sheet,
  marks: Marks,
  before: readonly string[],
  after: readonly string[],
): Coordinates[] {
  const readings = readCoordinates(sheet, before, after)
  const inside = readings.filter(({ entrance, exit }) =>
    [entrance, exit].every((p) => !p || contains(sheet, ...p)),
  )
  if (marks.doors.length === 0) {
    if (
      inside.length === 0 &&
      readings.length > 0 &&
      (marks.entrance === undefined || marks.exits.length === 0)
    ) {
      const places = [readings[0].entrance, readings[0].exit].filter((position) => !!position).map(placeName)
      throw new InputError(
        `The doors are given as ${places.join(' and ')}, outside the grid of ${sizeName(sheet)}.`,
      )
    }
    const isInCode = sheet.format === 'array literal'
    return inside.map((reading) => ({ ...reading, guess: reading.guess || (isInCode ? 'the doors' : '') }))
  }

  const isMarked = (position: Position): boolean =>
    [...DOOR_SYMBOLS, ...ROUTE_SYMBOLS].includes(sheet.symbols[sheet.cells[cellAt(sheet, position)]])
  const agreeing = inside.find(({ entrance }) => entrance && isMarked(entrance))
  return agreeing ? [{ entrance: agreeing.entrance }] : []
}

/** Among numbers, a word is an accident. Beside the exercise's -1, so is any number that it does not use. */
function refuseStrayValues(sheet: Sheet): void {
  if (countOf(sheet, '0') + countOf(sheet, '1') < sheet.cells.length / 2) return
  const isExercise = countOf(sheet, '-1') > 0 && countOf(sheet, '1') > 0
  const allowed = isExercise ? /^(-1|[0-3 ])$/ : /^(-?\d+|.|\[\])$/u
  const stray = sheet.symbols.find(
    (symbol) => !allowed.test(symbol) && !CELL_WORDS.includes(symbol) && countOf(sheet, symbol) > 0,
  )
  if (stray === undefined) return
  const place = placeName(positionOf(sheet, cellsWith(sheet, [stray])[0]))

  throw new InputError(
    `Unknown value "${stray.slice(0, 20)}" at ${place}. Correct it, or name the wall with --wall to take it as open.`,
  )
}

function chosenWalls(sheet: Sheet, written: string): string[] {
  const wall = String(written).toLowerCase()
  // `**` names the symbol of a two-character cell.
  const symbols = (sheet.symbols.includes(wall) ? [wall] : wall.split(',')).map((symbol) =>
    sheet.symbols.includes(symbol) ? symbol : symbol.replace(/^(.)\1$/, '$1'),
  )
  if (symbols.every((symbol) => sheet.symbols.includes(symbol))) return symbols
  const present = sheet.symbols.map(symbolName).join(', ')
  throw new InputError(`--wall is "${written}", but the maze's symbols are ${present}.`)
}

/** The sets of symbols that may be the walls, the more usual first. One set means that it is settled. */
function wallCandidates(terrain: readonly string[]): string[][] {
  const sure = WALL_SYMBOLS.find(
    (symbol) => terrain.includes(symbol) && (symbol === '#' || terrain.indexOf(symbol) < 2),
  )
  if (sure) return [[sure]]
  const rank = (symbol: string): number =>
    DOUBTFUL_SYMBOLS.includes(symbol) ? DOUBTFUL_SYMBOLS.indexOf(symbol) : 5.5
  // Where there are 0 and 1, other digits are marks of a search, however many.
  const pair = [
    ['0', '1'],
    ['dark', 'light'],
  ].find((symbols) => symbols.every((symbol) => terrain.includes(symbol)))
  const candidates = (pair ?? terrain.slice(0, terrain.includes(' ') ? 3 : 2))
    .filter((symbol) => !OPEN_SYMBOLS.includes(symbol))
    .slice(0, 2)
    .sort((a, b) => rank(a) - rank(b))
  const wallless = terrain.length === 1 && ['0', '.', 'false', 'light'].includes(terrain[0])
  if (candidates.length === 0 || wallless)
    return [terrain.filter((symbol) => symbol !== ' ' && terrain.length > 1).slice(0, 1)]
  return candidates.map((symbol) => [symbol])
}

function attempt(
  sheet: Sheet,
  wallSymbols: readonly string[],
  marks: Marks,
  written: readonly Coordinates[],
  options: ReadOptions,
): Attempt {
  const walls = maskOf(sheet, wallSymbols)
  const cellFor = (door: string, position: Position): number => {
    if (contains(sheet, ...position)) return cellAt(sheet, position)
    throw new InputError(`The ${door} at ${placeName(position)} is outside the maze (${sizeName(sheet)}).`)
  }
  const isOpen = (position?: Position): boolean => !position || !walls[cellAt(sheet, position)]
  const fitting = written.filter(({ entrance, exit }) => isOpen(entrance) && isOpen(exit))
  const coordinates: Coordinates = fitting[0] ?? written[0] ?? {}

  const start = options.entrance ?? (marks.entrance === undefined ? coordinates.entrance : undefined)
  const entrance = start ? cellFor('entrance', start) : marks.entrance
  const ends =
    options.exits ?? (marks.exits.length === 0 && coordinates.exit ? [coordinates.exit] : undefined)
  const exits = ends
    ? [...new Set(ends.map((exit) => cellFor('exit', exit)))]
    : marks.exits.filter((exit) => exit !== entrance)
  if (entrance !== undefined && exits.includes(entrance) && (options.entrance || start)) {
    throw new InputError(`The entrance and an exit are both at ${placeName(positionOf(sheet, entrance))}.`)
  }

  const notes = [...marks.notes]
  const flag = '--entrance R,C and --exit R,C'
  if (coordinates.guess && (start === coordinates.entrance || ends?.[0] === coordinates.exit)) {
    const next = fitting[1]
    const other = next && {
      label: `Read them ${next.guess || 'from 0'}`,
      options: { entrance: next.entrance, exits: next.exit && [next.exit] },
    }
    notes.push({ text: `The written positions are taken as ${coordinates.guess}.`, flag, other })
  }
  const blocked = [entrance, ...exits].filter(
    (cell): cell is number => cell !== undefined && walls[cell] === 1,
  )
  for (const cell of blocked) {
    notes.push({
      text: `The door at ${placeName(positionOf(sheet, cell))} is on a wall, and opens it.`,
      flag,
    })
    walls[cell] = 0
  }

  const border = examineBorder(sheet, walls)
  const drawn = marks.doors.length > 0 ? ROUTE_SYMBOLS.filter((symbol) => !wallSymbols.includes(symbol)) : []
  const clues = {
    entrance: exits.includes(entrance!) ? undefined : entrance,
    exits,
    doors: marks.doors,
    route: cellsWith(sheet, drawn),
  }
  const doors = findDoors(sheet, walls, border, clues)
  return {
    grid: { rows: sheet.rows, cols: sheet.cols, walls, entrance: doors.entrance, exits: doors.exits },
    wallSymbols,
    notes: [...notes, ...doors.notes],
    conflicts: blocked.length,
    closed: isMostlyWall(border) && border.gaps.length <= 2 && border.gaps.every((gap) => gap.length <= 2),
  }
}

function choose([usual, unusual]: Attempt[]): Attempt {
  if (usual.conflicts !== unusual.conflicts) return usual.conflicts < unusual.conflicts ? usual : unusual
  const hasRoute = ({ grid }: Attempt): boolean =>
    isComplete(grid) && search(grid, { solver: 'bfs' }).route.length > 0
  if (usual.closed && hasRoute(usual)) return usual

  // A closed border outweighs a route: swapping the walls of an unsolvable maze often makes one.
  const weight = (reading: Attempt): number =>
    (hasRoute(reading) ? 4 : 0) + (isComplete(reading.grid) && reading.closed ? 2 : 0)
  const [best, other] = usual.closed || weight(usual) >= weight(unusual) ? [usual, unusual] : [unusual, usual]
  const [wall] = other.wallSymbols
  best.notes.unshift({
    text: `It is a guess that ${symbolName(best.wallSymbols[0])} is the wall and ${symbolName(wall)} is open.`,
    flag: `--wall ${/^\w+$/.test(wall) ? wall : `'${wall}'`}`,
    other: { label: `Make ${symbolName(wall)} the wall`, options: { wall } },
  })
  return best
}
