import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vitest leaves one core idle by default, which is half of a small machine.
  test: { include: ['test/**/*.test.ts'], isolate: false, testTimeout: 60_000, maxWorkers: '100%' },
});
