export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

/**
 * Runs each piece of work in turn, round after round, and gives its median time and its last result.
 * Each run follows a full garbage collection, which also drops some compiled code. Work named in `twice`
 * is then run again at once, for `warmMs`.
 */
export function interleave(works, rounds, twice = []) {
  const runs = Object.entries(works).map(([name, work]) => ({ name, work, times: [], warmTimes: [] }))
  for (let round = 0; round <= rounds; round++) {
    for (const run of runs) {
      globalThis.gc()
      for (const times of twice.includes(run.name) ? [run.times, run.warmTimes] : [run.times]) {
        const start = performance.now()
        run.result = run.work()
        // The first round loads the code, and is not counted.
        if (round > 0) times.push(performance.now() - start)
      }
    }
  }
  return Object.fromEntries(
    runs.map(({ name, times, warmTimes, result }) => [
      name,
      { ms: median(times), warmMs: median(warmTimes), result },
    ]),
  )
}

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 })

export const verdict = (met) => (met ? 'met' : '**missed**')

export function printTable(title, heading, rows) {
  const lines = [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  console.log(`\n## ${title}\n\n${lines.join('\n')}`)
}
