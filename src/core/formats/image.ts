// Reads a pictured maze: a pixel a cell, scaled blocks or thin lines.
import { InputError } from '../errors.ts'
import { checkCells, checkPixels } from '../limits.ts'
import { Tone, tonesOf, type Pixels } from './colours.ts'
import { alignment, cellsOf, spansOf, type Span } from './lattice.ts'
import { sheetOf, type Sheet } from './sheet.ts'

/** By tone. A green patch is the start and a red one the exit. */
const SYMBOLS = ['light', 'dark', 'start', 'exit', 'route']
const MIN_ALIGNMENT = 0.8

interface Picture {
  width: number
  height: number
  tones: Uint8Array
}

/** One sheet for dark walls and one for light, since the margin is whichever is not wall. */
export function imageSheets(pixels: Pixels): Record<'dark' | 'light', () => Sheet> {
  checkPixels(pixels.width, pixels.height)
  if (pixels.data.length !== pixels.width * pixels.height * 4)
    throw new InputError('An image needs four bytes a pixel.')
  const picture = { width: pixels.width, height: pixels.height, tones: tonesOf(pixels) }
  return { dark: () => sample(picture, Tone.dark), light: () => sample(picture, Tone.light) }
}

/** The rows and columns inside the maze's outer wall, or the whole picture when it has none. */
function frameOf({ width, height, tones }: Picture, wall: number): [Span, Span] {
  const ink = [new Uint32Array(height), new Uint32Array(width)]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (tones[y * width + x] !== wall) continue
      ink[0][y]++
      ink[1][x]++
    }
  }
  const spanOver = (counts: Uint32Array, least: number): Span => ({
    start: counts.findIndex((count) => count > least),
    end: counts.findLastIndex((count) => count > least) + 1,
  })
  // Captions and arrows have little ink in any one line, and an outer wall has the most.
  const frame = ink.map((counts) => spanOver(counts, counts.reduce((a, b) => Math.max(a, b)) * 0.55))
  const isWalled = frame.every((span, axis) => {
    const side = frame[1 - axis].end - frame[1 - axis].start
    const outside = ink[axis].filter((count, i) => (i < span.start - 1 || i > span.end) && count > 0).length
    const touches = ink[axis][span.start - 2] > 0 || ink[axis][span.end + 1] > 0
    return (
      Math.min(ink[axis][span.start], ink[axis][span.end - 1]) > side * 0.55 &&
      !(touches && outside > side / 8)
    )
  })
  const hasMargin = ink.every((counts) => counts[0] === 0 && counts.at(-1) === 0)
  const marksOutside = tones.some((tone, i) => tone > Tone.dark && (i < width || i % width === 0))
  if (
    isWalled &&
    frame[0].end - frame[0].start > 2 &&
    frame[1].end - frame[1].start > 2 &&
    !(marksOutside && frame[0].start + frame[1].start > 0)
  ) {
    return frame as [Span, Span]
  }
  if (hasMargin && !marksOutside && ink[0].some(Boolean)) return [spanOver(ink[0], 0), spanOver(ink[1], 0)]
  return [
    { start: 0, end: height },
    { start: 0, end: width },
  ]
}

/** Where the colour changes along each axis, and the usual width of the thinnest feature. */
function edgesOf(
  { width, height, tones }: Picture,
  wall: number,
  [ys, xs]: [Span, Span],
): { changes: Uint32Array[]; grain: number } {
  const changes = [new Uint32Array(height + 1), new Uint32Array(width + 1)]
  const runs = [new Uint32Array(width + 1), new Uint32Array(width + 1)]
  for (let y = ys.start; y < ys.end; y++) {
    let runStart = xs.start
    for (let x = xs.start; x < xs.end; x++) {
      const isWall = tones[y * width + x] === wall
      if (y > ys.start && isWall !== (tones[(y - 1) * width + x] === wall)) changes[0][y]++
      if (x + 1 === xs.end || isWall !== (tones[y * width + x + 1] === wall)) {
        if (x + 1 < xs.end) changes[1][x + 1]++
        runs[Number(isWall)][x + 1 - runStart]++
        runStart = x + 1
      }
    }
  }
  // The shortest run that is not rare, so that specks do not count.
  const shortest = (counts: Uint32Array): number => {
    const most = counts.reduce((a, b) => Math.max(a, b))
    return counts.findIndex((count) => count > most / 4)
  }
  return { changes, grain: Math.max(1, Math.min(...runs.map(shortest).filter((length) => length > 0))) }
}

function sample(picture: Picture, wall: number): Sheet {
  const { width, tones } = picture
  const frame = frameOf(picture, wall)
  const { changes, grain } = edgesOf(picture, wall, frame)
  const [ys, xs] = cellsOf(frame.map((range, axis) => spansOf(changes[axis], range, grain)))
  checkCells(ys.length, xs.length)
  if (
    [ys, xs].some((spans, axis) => alignment(changes[axis], spans, Math.max(1, grain >> 3)) < MIN_ALIGNMENT)
  ) {
    throw new InputError(
      'The image shows no maze on a square grid. Crop it to the maze, with its walls upright.',
    )
  }

  const cells = new Uint8Array(ys.length * xs.length)
  const votes = new Uint32Array(SYMBOLS.length)

  ys.forEach((down, r) =>
    xs.forEach((across, c) => {
      for (let tone = 0; tone < votes.length; tone++) votes[tone] = 0
      for (let y = down.start; y < down.end; y++) {
        for (let x = across.start; x < across.end; x++) votes[tones[y * width + x]]++
      }
      const area = (down.end - down.start) * (across.end - across.start)
      const mark =
        votes[Tone.green] * 8 > area ? Tone.green : votes[Tone.red] * 8 > area ? Tone.red : Tone.other
      const open = votes[mark] * 8 > area ? mark : 1 - wall
      cells[r * xs.length + c] = votes[wall] * 2 > area ? wall : open
    }),
  )
  return withPlainRoutes(sheetOf({ rows: ys.length, cols: xs.length }, cells, SYMBOLS, 'image'))
}

/** Green or red in many cells is a drawn route, not a door. */
function withPlainRoutes(sheet: Sheet): Sheet {
  const isRoute = (tone: number): boolean =>
    (tone === Tone.green && sheet.counts[tone] > 1) ||
    (tone === Tone.red && sheet.counts[tone] > 1 && sheet.counts[Tone.green] !== 1)
  if (!isRoute(Tone.green) && !isRoute(Tone.red)) return sheet
  return sheetOf(
    sheet,
    sheet.cells.map((tone) => (isRoute(tone) ? Tone.other : tone)),
    SYMBOLS,
    'image',
  )
}
