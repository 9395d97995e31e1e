import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test',
  projects: [
    { name: 'site', testMatch: '**/*.spec.ts', testIgnore: 'package/**' },
    // Each sets up a copy of the project and builds it. That is slow, so `npm test` leaves these to `npm run test:install`.
    { name: 'install', testMatch: 'package/*.spec.ts' },
  ],
  outputDir: '.cache/test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), serviceWorkers: 'block', reducedMotion: 'reduce' },
});
