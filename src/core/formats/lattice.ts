// Finds where the cells of a pictured maze begin and end, along one axis at a time.
import { commonest } from './sheet.ts'

/** A stretch of pixels: from `start` up to, but not including, `end`. */
export interface Span {
  start: number
  end: number
}

const widthOf = ({ start, end }: Span): number => end - start

/**
 * Cuts `range` wherever enough lines of pixels change colour. `changes[i]` counts the lines that differ
 * between pixels i - 1 and i, and `grain` is the usual width of the thinnest feature.
 */
export function spansOf(changes: Uint32Array, range: Span, grain: number): Span[] {
  const cuts = [range.start]
  const apart = Math.ceil(grain / 2)
  for (let i = range.start + apart; i <= range.end - apart; i++) {
    // Blur and compression spread one edge over neighbouring pixels: keep its strongest.
    let isPeak = changes[i] >= apart
    for (let d = 1; d < apart && isPeak; d++)
      isPeak = changes[i] > changes[i - d] && changes[i] >= changes[i + d]
    if (isPeak) cuts.push(i)
  }
  return cuts.map((start, i) => ({ start, end: cuts[i + 1] ?? range.end }))
}

function divide({ start, end }: Span, parts: number): Span[] {
  const edge = (i: number): number => Math.round(start + ((end - start) * i) / parts)
  return Array.from({ length: parts }, (_, i) => ({ start: edge(i), end: edge(i + 1) }))
}

/** The mean width of the spans that are about as narrow as the narrowest. */
function narrowWidth(spans: readonly Span[]): number {
  const widths = spans.map(widthOf)
  const least = widths.reduce((a, b) => Math.min(a, b))
  const narrow = widths.filter((width) => width <= Math.max(least * 1.4, least > 1 ? least + 1 : 1))
  return narrow.reduce((a, b) => a + b) / narrow.length
}

/** Cells for walls that are lines between wider rooms. Undefined if the spans do not alternate so. */
function thinLines(axes: readonly Span[][]): Span[][] | undefined {
  if (axes.some((spans) => spans.length < 3 || spans.length % 2 === 0) || axes.flat().length < 10)
    return undefined
  const lines = axes.flatMap((spans) => spans.filter((_, i) => i % 2 === 0))
  const rooms = axes.flatMap((spans) => spans.filter((_, i) => i % 2 === 1))
  const [line, room] = [commonest(lines.map(widthOf)), narrowWidth(rooms)]
  if (room < line * 1.3 || lines.some((span) => widthOf(span) > line && widthOf(span) > room * 0.8))
    return undefined
  // A wide room hides lines on which no wall happens to lie.
  const roomsIn = (span: Span): number => (widthOf(span) + line) / (room + line)
  if (rooms.some((span) => Math.abs(roomsIn(span) - Math.round(roomsIn(span))) > 0.2)) return undefined
  return axes.map((spans) =>
    spans.flatMap((span, i) => {
      if (i % 2 === 0) return [span]
      const pitches = divide({ start: span.start, end: span.end + line }, Math.round(roomsIn(span)))
      return pitches
        .flatMap(({ start, end }) => [
          { start, end: end - line },
          { start: end - line, end },
        ])
        .slice(0, -1)
    }),
  )
}

/** Turns the spans of both axes into cells: thin lines and rooms, or blocks of one size. */
export function cellsOf(axes: readonly Span[][]): Span[][] {
  const unit = narrowWidth(axes.flat())
  const blocks = (spans: Span[]): Span[] =>
    spans.flatMap((span) => divide(span, Math.max(1, Math.round(widthOf(span) / unit))))
  return thinLines(axes) ?? axes.map(blocks)
}
