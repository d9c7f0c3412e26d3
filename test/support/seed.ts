import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_102), numRuns: Number(process.env.RUNS ?? 200) });
