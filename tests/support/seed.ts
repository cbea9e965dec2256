import fc from 'fast-check'

// Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) })
