// Cuts a program's console output into runs.
import { InputError } from '../errors.ts'
import { findGrids } from '../formats/find.ts'
import { findLiterals } from '../formats/literals.ts'
import { countOf, type Found, type Sheet } from '../formats/sheet.ts'
import type { Position } from '../grid.ts'
import { crashAt, isTraceLine, type Crash } from './crash.ts'
import { BEGINNING, SOURCE_CODE, cellsIn, claimIn, type Claim } from './phrases.ts'
import { markSymbols, pictureOf, wallSymbolOf } from './picture.ts'

export interface Run {
  /** The index of its first line. */
  line: number
  /** The picture before the search, and the one after it. */
  start?: Found['sheet']
  result?: Found['sheet']
  /** The route as a list of cells, as the path search prints it. */
  list?: Position[]
  claim?: Claim
  crash?: Crash
}

function isPicture({ sheet, rows }: Found): boolean {
  if (sheet instanceof InputError) return rows >= 3
  return (
    sheet.symbols.includes('[]') ||
    (rows > 1 && sheet.cols > 1 && sheet.symbols.length > 1 && countOf(sheet, wallSymbolOf(sheet) ?? '') >= 4)
  )
}

export function sheetIn(picture: Found['sheet'] | undefined): Sheet | undefined {
  return picture instanceof InputError ? undefined : picture
}

export function hasOutcome(run: Run): boolean {
  return Boolean(run.claim ?? run.result ?? run.crash ?? (run.list && run.list.length > 1))
}

/** A run that shows a maze and then nothing is kept only beside others: alone, it is just a maze. */
export function findRuns(text: string): Run[] {
  const lines = text.split('\n')
  // Source code holds the words of every outcome. Only a stack trace has reason to quote some.
  if (
    lines.some((line) => SOURCE_CODE.test(line.slice(0, 200))) &&
    !lines.some((_, i) => isTraceLine(lines, i))
  )
    return []
  const lists = new Map<number, Position[]>()
  lines.forEach((line, i) => {
    const cells = cellsIn(line)
    if (cells.length > 0) lists.set(i, cells)
  })
  // Some programs print each row as a list.
  const listed = lines.map((line, i) => (/^\s*[[\]]/.test(line) && !lists.has(i) ? line : ';'))
  const literals = findLiterals(listed.join('\n'), lines)
  const rowLists = literals.found.filter((found) => found.rows > 1)
  const grids = findGrids(lines, undefined, new Set([...lists.keys(), ...literals.taken]))
  const pictures = new Map(
    [...rowLists, ...grids].filter(isPicture).map((found) => [found.line, found.sheet]),
  )
  const runs: Run[] = []
  let run: Run = { line: 0 }
  const begin = (line: number): void => {
    if (hasOutcome(run) || run.start) runs.push(run)
    run = { line }
  }

  lines.forEach((written, i) => {
    const line = written.trim().slice(0, 200)
    const [picture, list] = [pictures.get(i), lists.get(i)]
    if (picture) {
      if (!place(run, picture)) {
        begin(i)
        place(run, picture)
      }
    } else if (list) {
      run.list ??= []
      for (const cell of list) run.list.push(cell)
    } else if (/[a-z]{3}/i.test(line) && !isTraceLine(lines, i)) {
      const crash = crashAt(lines, i)
      const beforePicture = pictures.has(i + 1) || pictures.has(i + 2)
      const claim = claimIn(
        line,
        Boolean(run.start ?? run.result ?? run.list) || (beforePicture && line.endsWith(':')),
      )
      if (crash) {
        run.crash ??= crash
      } else if (BEGINNING.test(line)) {
        if (run.start || hasOutcome(run)) begin(i)
      } else if (claim) {
        const introduces = claim === 'solved' && line.endsWith(':')
        // In a run that shows its maze, the last word counts. Earlier ones may be remarks on the way.
        const isAnother = run.start
          ? introduces && run.result
          : run.claim !== claim || (introduces && run.result)
        if (run.crash || (run.claim && isAnother)) begin(i)
        // Pictures before the heading showed the search under way.
        if (introduces && run.start && beforePicture) run.result = undefined
        run.claim = claim
      }
    }
  })
  begin(lines.length)
  return runs.some(hasOutcome) ? runs : []
}

/** Adds a picture to a run, or returns false if it must belong to the next one. */
function place(run: Run, picture: Found['sheet']): boolean {
  const [sheet, start] = [sheetIn(picture), sheetIn(run.start)]
  const isMarked = sheet
    ? markSymbols(sheet).length > 0 || (!!start && markSymbols(sheet, start).length > 0)
    : !!run.start
  if (!run.start && !hasOutcome(run) && !isMarked) {
    run.start = picture
    return true
  }
  if (run.crash || (run.result && (run.claim || !run.start))) return false
  // After "unsolvable", some programs print the maze once more.
  const isReprint = !!sheet && !!start && String(pictureOf(sheet).walls) === String(pictureOf(start).walls)
  const isResult = isMarked || (run.claim === 'solved' ? !run.list : run.claim === 'unsolvable' && isReprint)
  if (isResult) run.result = picture
  return isResult
}
