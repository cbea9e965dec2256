import { InputError, orFault } from '../errors.ts'
import { examineBorder } from '../formats/border.ts'
import { interpret } from '../formats/meaning.ts'
import { countOf, type Sheet } from '../formats/sheet.ts'
import { toText } from '../formats/text.ts'
import {
  cellAt,
  contains,
  followsExerciseRule,
  isComplete,
  missingDoors,
  sameWalls,
  type CompleteGrid,
  type Position,
} from '../grid.ts'
import type { Maze, MazeMap } from '../maze.ts'
import { PRESETS } from '../presets.ts'
import { gridOf } from '../solve.ts'
import { search } from '../solvers/search.ts'
import { TRAPS } from '../traps.ts'
import { sizeName } from '../words.ts'
import { FAULTS, NO_RUN, OTHER_MAZE, type Fault } from './faults.ts'
import { pictureOf, restoreBlankRows, type Picture } from './picture.ts'
import { cellsOf, judgeDrawing, judgeList } from './route.ts'
import { findRuns, hasOutcome, sheetIn, type Run } from './runs.ts'
import { misprint } from './shape.ts'

/** All that the page shows of one run. */
export interface Report {
  fault?: Fault
  notes: string[]
  /** Undefined if the run failed before there was a maze to show. */
  grid?: CompleteGrid
  /** False where the text may as well be a maze with a title, or some other maze that is drawn solved. */
  surelyOutput: boolean
  /** The cells that the program marked, and a right route. */
  marked: number[]
  right: number[]
}

interface Setting {
  grid?: CompleteGrid
  fault?: Fault
  wallSymbols?: readonly string[]
}

/** The maze of a run's starting picture. A misprint of a maze that we know is a fault in itself. */
function readStart(start: Sheet, against: CompleteGrid | undefined): Setting {
  const meaning = orFault(() => interpret(start, {}))
  if (meaning instanceof InputError) return { grid: against, fault: FAULTS.unreadable(meaning.message) }
  const { wallSymbols } = meaning
  // Where doors print as [], a gap is no door: it is what is left when the last column is not printed.
  const grid =
    countOf(start, '[]') === 1 && meaning.grid.entrance !== null && meaning.notes.length > 0
      ? { ...meaning.grid, exits: [] }
      : meaning.grid
  // A sound maze of the student's own may happen to be part of one of ours.
  const isSound = followsExerciseRule(grid) && examineBorder(grid, grid.walls).gaps.flat().length <= 2
  const known = [against ?? [], isSound ? [] : [...PRESETS, ...TRAPS].map((maze) => maze.grid)].flat()
  const twin = known.find((maze) => sameWalls(maze, grid))
  for (const maze of twin ? [] : known) {
    const fault = misprint(restoreBlankRows(pictureOf(start, start, wallSymbols), maze)[0], maze)
    if (fault) return { grid: maze, fault }
  }
  if (isComplete(grid)) return { grid, wallSymbols }
  return twin ? { grid: twin, wallSymbols } : { fault: FAULTS.doorless(missingDoors(grid)) }
}

function judge(run: Run, against: CompleteGrid | undefined): Report {
  const [start, result] = [sheetIn(run.start), sheetIn(run.result)]
  const setting = start ? readStart(start, against) : { grid: against }
  let { grid } = setting
  let picture: Picture | undefined = result && pictureOf(result, start, setting.wallSymbols)
  if (picture && grid) [picture, grid] = restoreBlankRows(picture, grid)
  const fits = picture?.rows === grid?.rows && picture?.cols === grid?.cols
  const listed = grid && run.list?.filter((cell) => contains(grid, ...cell)).map((cell) => cellAt(grid, cell))
  const right = grid ? search(grid, { solver: 'path', order: run.list ? 'ULDR' : 'ULRD' }).route : []
  const marked = picture && fits ? cellsOf(picture.route) : (listed ?? [])
  const strayWall = picture?.walls.some((wall, cell) => wall !== grid?.walls[cell] && !picture.route[cell])
  const surelyOutput = Boolean(run.crash ?? (run.start ? hasOutcome(run) : picture && fits && !strayWall))
  const report = (fault?: Fault, notes: string[] = []): Report => ({
    fault,
    notes,
    grid,
    surelyOutput,
    marked,
    right,
  })

  const unreadable = [run.start, run.result].find((sheet) => sheet instanceof InputError)
  if (run.crash) return report(FAULTS.crashed(run.crash))
  if (unreadable) return report(FAULTS.unreadable(unreadable.message))
  if (setting.fault) return report(setting.fault)
  if (!hasOutcome(run)) return report(FAULTS.unfinished())
  if (!grid) {
    throw new InputError(
      `The run at line ${run.line + 1} does not show its starting maze. Name it with --against.`,
    )
  }
  if (run.claim === 'unsolvable') {
    return right.length > 0
      ? report(FAULTS.calledUnsolvable())
      : report(undefined, ['The maze has no route.'])
  }

  const misprinted =
    picture && (misprint(picture, grid) ?? (!fits && FAULTS.otherSize(sizeName(picture), sizeName(grid))))
  if (misprinted) return { ...report(misprinted), marked: [] }
  const blank = new Uint8Array(grid.walls.length)
  const drawing = picture ?? { ...grid, route: blank, tried: blank, doors: blank }
  const symbolAtEntrance = (sheet?: Sheet): string | undefined => sheet?.symbols[sheet.cells[grid.entrance]]
  const entranceShown =
    drawing.doors[grid.entrance] === 1 || (!!start && symbolAtEntrance(start) === symbolAtEntrance(result))
  const { fault, notes } =
    run.list && !drawing.route.includes(1)
      ? judgeList(grid, run.list)
      : judgeDrawing(grid, drawing, entranceShown)
  return report(fault && right.length === 0 ? FAULTS.calledSolved(fault) : fault, notes)
}

/** One report for each run in a program's output; none if the text holds no run. */
export function checkRuns(output: string | Uint8Array, against?: CompleteGrid): Report[] {
  let previous: CompleteGrid | undefined
  return findRuns(toText(output)).map((run) => {
    const report = judge(run, run.start ? against : (against ?? previous))
    previous = report.grid
    return report
  })
}

export interface CheckResult {
  correct: boolean
  /** What is wrong, in a sentence. */
  problem: string | null
  /** The first wrong cell. */
  at: Position | null
  /** The likely cause of a problem, or remarks on a correct run. */
  notes: string[]
}

/** Judges each run in a program's console output. Throws if it holds none. */
export function checkOutput(
  output: string | Uint8Array,
  options: { against?: Maze | MazeMap } = {},
): CheckResult[] {
  const against = options.against && gridOf(options.against)
  const reports = checkRuns(output, against)
  if (reports.length === 0) throw new InputError(NO_RUN)
  return reports.map(({ fault, notes, grid }) => ({
    correct: !fault,
    problem: fault?.problem ?? null,
    at: fault?.at ?? null,
    notes: [fault?.hint ?? [], notes, against && grid && !sameWalls(against, grid) ? OTHER_MAZE : []].flat(),
  }))
}
