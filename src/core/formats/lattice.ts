// Finds where the cells of a pictured maze begin and end, along one axis at a time.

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

/** Rounding to pixels makes equal cells differ by one. */
function isNear(width: number, least: number): boolean {
  return width <= Math.max(least * 1.25, least >= 2 ? least + 1 : least)
}

/** The mean width of the spans that are about as narrow as the narrowest. */
function narrowWidth(spans: readonly Span[]): number {
  const widths = spans.map(widthOf)
  const least = widths.reduce((a, b) => Math.min(a, b))
  const narrow = widths.filter((width) => isNear(width, least))
  return narrow.reduce((a, b) => a + b) / narrow.length
}

/** Cells for `line`-wide walls between rooms of about `room` pixels, if every cut is on such a lattice. */
function fitLines(spans: readonly Span[], line: number, room: number): Span[] | undefined {
  const [start, extent] = [spans[0].start, spans.at(-1)!.end - spans[0].start - line]
  const errorOf = (count: number): number => {
    const pitch = extent / count
    const off = (at: number): number => Math.abs(at - Math.round(at / pitch) * pitch)
    return spans.reduce(
      (worst, span) => Math.max(worst, Math.min(off(span.start - start), off(span.start - start - line))),
      0,
    )
  }
  // The pitch is known only to a pixel, which over many rooms leaves several counts to try.
  let count = Math.max(2, Math.floor(extent / (line + room + 1)))
  for (let other = count + 1; other <= Math.ceil(extent / (line + room - 1)); other++) {
    if (errorOf(other) < errorOf(count)) count = other
  }
  const tolerance = Math.max(Math.min(1.3, 0.2 * Math.max(line, room)), 0.06 * (line + room))
  if (errorOf(count) > tolerance || Math.abs(extent / count - line - room) > tolerance) return undefined
  const edge = (i: number): number => Math.round(start + ((i >> 1) * extent) / count + (i % 2) * line)
  return Array.from({ length: 2 * count + 1 }, (_, i) => ({ start: edge(i), end: edge(i + 1) }))
}

/** Turns the spans of both axes into cells: walls and rooms of two widths, or blocks of one. */
export function cellsOf(axes: readonly Span[][]): Span[][] {
  const narrow = narrowWidth(axes.flat())
  const wider = axes.flat().filter((span) => !isNear(widthOf(span), narrow))
  // With few spans, a double block here and there would pass for a pattern.
  if (wider.length * 3 >= axes.flat().length && axes.flat().length >= 10) {
    const wide = narrowWidth(wider)
    for (const [line, room] of [
      [narrow, wide],
      [wide, narrow],
    ]) {
      const cells = axes.map((spans) => fitLines(spans, line, room))
      if (cells.every((spans) => spans !== undefined)) return cells
    }
  }
  return axes.map((spans) =>
    spans.flatMap((span) => divide(span, Math.max(1, Math.round(widthOf(span) / narrow)))),
  )
}

/** The share of colour changes that are within `slack` pixels of a cell's edge. */
export function alignment(changes: Uint32Array, cells: readonly Span[], slack: number): number {
  const inside = cells.map(({ start, end }) => changes.subarray(start + slack + 1, Math.max(0, end - slack)))
  const sum = (counts: Uint32Array): number => counts.reduce((a, b) => a + b, 0)
  return 1 - inside.reduce((total, counts) => total + sum(counts), 0) / (sum(changes) || 1)
}
