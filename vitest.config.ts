import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Tests count emulated cycles and never host time, so these limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
