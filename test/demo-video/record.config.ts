import { defineConfig } from '@playwright/test';
import { LANGUAGES } from '#contract/language.ts';
import browserTests from '../../playwright.config.ts';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  testMatch: 'record.ts',
  timeout: 600_000,
  // Each project has a server of its own, which the other's plan has not touched.
  projects: LANGUAGES.map((name) => ({ name })),
});
