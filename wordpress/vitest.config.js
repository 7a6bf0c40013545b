import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['wordpress/test/*.test.js'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 40_000 } },
  },
});
