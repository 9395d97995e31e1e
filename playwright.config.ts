import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  outputDir: '.cache/test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), serviceWorkers: 'block', reducedMotion: 'reduce' },
});
