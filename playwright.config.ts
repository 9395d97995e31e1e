import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  outputDir: '.cache/test-results',
  fullyParallel: true,
  // Tests spend much of their time waiting, on a runaway's limit or on npm, so three fit on two cores.
  workers: 3,
  forbidOnly: true,
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), serviceWorkers: 'block', reducedMotion: 'reduce' },
});
