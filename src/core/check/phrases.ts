// What a line of a student's output says, in the many ways that programs say it.
import type { Position } from '../grid.ts'

export type Claim = 'solved' | 'unsolvable'

/** A verdict is a short line. A longer one is prose that happens to use its words. */
const MAX_VERDICT_WORDS = 20
const NOT_A_VERDICT =
  /^\W?\d+ ?[-.):\]]|backtrack|dead.?end|\berror\b|\bmazes\b|^\W*(please|enter|try)\b|\?$/i
const SUBJECT = /solv|solution|\b(path|route|exit|way|escape|maze)\b/i
const DENIAL = /\b(no|not|none|null|false|fail\w*|cannot|unable|impossible|unreachable|unsolv\w+)\b|n't/i
const SUCCESS =
  /\bsolv(ed|able)\b|unsolvable|^\W*solution\b|(solution|path|route|exit) (was )?found|found (a|the) (path|route|exit|solution)/i
const BARE_VERDICT =
  /^\W*((the|this) )?(maze( \d)? (is |has )?)?(solved|unsolvable|not solvable|no (solution|path|route)( found| exists)?)\W*$/i

export const BEGINNING =
  /welcome to|select a maze|^choice\b|(starting|original|initial) maze|^\W*unsolved maze/i
export const SOURCE_CODE =
  /^\s*((public )?class \w+.*[{:]\s*$|def \w+\(|#include|function \w+\(|\{\s*($|[{\d-]))|\bprint\w*\(|[\w\]] ?= ?[[{]\s*([[{]|$)/

/** With no picture to go by, only an unmistakable line is a verdict. */
export function claimIn(line: string, besidePicture: boolean): Claim | undefined {
  if (besidePicture && /^(true|false)$/i.test(line)) return /true/i.test(line) ? 'solved' : 'unsolvable'
  if (!SUBJECT.test(line) || NOT_A_VERDICT.test(line) || line.split(/\s+/).length > MAX_VERDICT_WORDS)
    return undefined
  if (!besidePicture && !BARE_VERDICT.test(line)) return undefined
  if (/unsolvable\W+(false|no)\W*$/i.test(line)) return 'solved'
  return DENIAL.test(line) ? 'unsolvable' : SUCCESS.test(line) ? 'solved' : undefined
}

const CELL = /[([](\d+), ?(\d+)[)\]]|^\s*(\d+), ?(\d+)\s*$|row:? ?(\d+),? col(?:umn)?:? ?(\d+)/gi
const AROUND_CELLS = /^ ?((path|route|solution|step)[a-z\d ]{0,12}:)?[ ,[\]>→-]*$/i

/** The cells on a line that holds nothing else, as the path search prints them. */
export function cellsIn(line: string): Position[] {
  if (!/\d,? ?(\d|col)/i.test(line) || !AROUND_CELLS.test(line.replace(CELL, '').replace(/\s+/g, ' ')))
    return []
  return Array.from(line.matchAll(CELL), (match) => match.slice(1).filter(Boolean).map(Number) as Position)
}
