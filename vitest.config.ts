import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Vitest turns each imported name into a getter, which makes the emulator many times slower. So Node loads src/.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/\/src\/(?!.*\/tests\/).*\.ts$/] } },
    // Tests count emulated cycles and never host time, so these limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
