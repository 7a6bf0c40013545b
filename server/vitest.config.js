import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['test/*.test.js'],
    globalSetup: 'test/support/global-setup.js',
    // What is built runs as it is, under Node's own loader.
    server: { deps: { external: [/\/(dist|lib)\//] } },
    testTimeout: process.env.FULL_TESTS ? 900_000 : 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
