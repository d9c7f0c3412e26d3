import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    root: `${import.meta.dirname}/..`,
    include: [mode === 'online' ? 'test/**/*.online.ts' : 'test/**/*.test.ts'],
    exclude: ['test/vscode/**'],
    setupFiles: ['test/support/seed.ts'],
    // The core keeps no state between tests, so one worker can load it once.
    isolate: false,
    testTimeout: 60_000,
  },
}));
