// Cuts a program's console output into runs.
import { InputError } from '../errors.ts'
import { findGrids } from '../formats/find.ts'
import { findLiterals } from '../formats/literals.ts'
import type { Found, Sheet } from '../formats/sheet.ts'
import type { Position } from '../grid.ts'
import { crashAt, isTraceLine, type Crash } from './crash.ts'
import { markSymbols, wallSymbolOf } from './picture.ts'

export interface Run {
  /** The index of its first line. */
  line: number
  /** The picture before the search, and the one after it. */
  start?: Found['sheet']
  result?: Found['sheet']
  /** The route as a list of cells, as the path search prints it. */
  list?: Position[]
  claim?: 'solved' | 'unsolvable'
  crash?: Crash
}

const BEGINNING = /welcome to|select a maze|^choice\b|(starting|original|initial|unsolved) maze/i
const UNSOLVABLE =
  /unsolve?able|(not|n't|cannot|unable to)( be)? solv|\bno (valid )?(solution|path|route|exit|way)|(path|exit|solution) not found|unreachable|solved\W+(false|no)\b/i
const SOLVED =
  /\bsolved\b|^\W*solution\b|(solution|path|route|exit) (was )?found|found (a|the) (path|route|exit|solution)/i
const SOURCE_CODE =
  /^\s*(class \w|def \w|import \w|#include|function \w|public \w)|\bprint\w*\(|[\w\]] ?= ?[[{]\s*([[{]|$)|^\s*\{/
/** A verdict is a short line. A longer one is prose that happens to use the word. */
const MAX_VERDICT_WORDS = 10
const MENU_ITEM = /^\d+[.)] /
const CELL = /\((\d+), ?(\d+)\)/g

function listIn(line: string): Position[] {
  const isList = /^\s*([a-z ]{1,20}:)?[\s,[\]>→-]*$/i.test(line.replace(CELL, '').replace(/\s+/g, ' '))
  return isList ? [...line.matchAll(CELL)].map((match) => [Number(match[1]), Number(match[2])]) : []
}

function isPicture({ sheet, rows }: Found): boolean {
  if (sheet instanceof InputError) return rows >= 3
  return (
    sheet.symbols.includes('[]') ||
    (rows > 1 && sheet.cols > 1 && sheet.symbols.length > 1 && !!wallSymbolOf(sheet))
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
  const lists = new Map(
    lines.flatMap((line, i) => (line.includes('(') && listIn(line).length > 0 ? [[i, listIn(line)]] : [])),
  )
  // Some programs print each row as a list.
  const literals = findLiterals(lines.map((line, i) => (lists.has(i) ? '' : line)).join('\n'), lines)
  const rowLists = literals.found.filter((found) => found.rows > 1 && /^\s*\[/.test(lines[found.line]))
  const grids = findGrids(
    lines,
    undefined,
    new Set([...lists.keys(), ...(rowLists.length > 0 ? literals.taken : [])]),
  )
  const pictures = new Map(
    [...rowLists, ...grids].filter(isPicture).map((found) => [found.line, found.sheet]),
  )
  const runs: Run[] = []
  let run: Run = { line: 0 }
  let announced = false
  const begin = (line: number): void => {
    if (hasOutcome(run) || (run.start && announced)) runs.push(run)
    ;[run, announced] = [{ line }, false]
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
    } else if (/[a-z]{3}/i.test(line) && !MENU_ITEM.test(line) && !isTraceLine(lines, i)) {
      const crash = crashAt(lines, i)
      const claim = UNSOLVABLE.test(line) ? 'unsolvable' : SOLVED.test(line) ? 'solved' : undefined
      if (crash) {
        run.crash ??= crash
      } else if (BEGINNING.test(line)) {
        if (run.start || hasOutcome(run)) begin(i)
        announced = true
      } else if (claim && line.split(/\s+/).length <= MAX_VERDICT_WORDS) {
        const introduces = claim === 'solved' && line.endsWith(':')
        if (run.crash || (run.claim && (run.claim !== claim || (introduces && run.result)))) begin(i)
        // Pictures before the heading showed the search under way.
        if (introduces && run.start && (pictures.has(i + 1) || pictures.has(i + 2))) run.result = undefined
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
  if (run.crash) return false
  if (!run.start && !hasOutcome(run) && !isMarked) run.start = picture
  else if (
    run.claim
      ? !run.result && (isMarked || (run.claim === 'solved' && !run.list))
      : isMarked && (run.start || !run.result)
  ) {
    run.result = picture
  } else return false
  return true
}
