import { defineConfig } from '@playwright/test';
import { CHROMIUM_OPTIONS } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'test/browser',
  // `world` is apart because it also needs recent zone rules on the system.
  projects: [
    { name: 'browser', testIgnore: 'test/browser/world/**' },
    { name: 'world', testDir: 'test/browser/world' },
  ],
  // Each has a browser and a server of its own.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/Paris',
    reducedMotion: 'reduce',
    // A worker would fetch the whole app in every test, and hide requests from `page.route`.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: CHROMIUM_OPTIONS,
  },
});
