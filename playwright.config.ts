import { defineConfig } from '@playwright/test';
import { CHROMIUM_OPTIONS } from './scripts/chromium.mjs';
import { findProgram, PROGRAMS } from './scripts/programs.mjs';

/** The shell is Chromium without its windows, and takes less CPU time. It can't show the notifications that these files check. */
const NEED_FULL_BROWSER = ['push', 'hearing', 'chat-finding', 'jobs/guests'].map(
  (name) => `test/browser/${name}.spec.ts`,
);
const executablePath = findProgram(PROGRAMS.headlessShell) ?? CHROMIUM_OPTIONS.executablePath;

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'browser', testMatch: NEED_FULL_BROWSER },
    {
      name: 'browser',
      testIgnore: ['test/browser/world/**', ...NEED_FULL_BROWSER],
      use: { launchOptions: { ...CHROMIUM_OPTIONS, executablePath } },
    },
    // `world` is apart because it also needs recent zone rules on the system.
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
