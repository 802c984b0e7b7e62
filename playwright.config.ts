import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from './tests/support/browser/browser.ts';

// They run twice more: with the page translated, and as on a 360 px phone at 150% zoom.
const MAIN_FLOWS =
  /\/(announcements|favourites|games|jackpot|login|member-story|passwords|promotions|register|support)\.spec/;

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'full', testDir: 'tests/full', testIgnore: '**/tools/**' },
    { name: 'translated', testDir: 'tests/e2e', testMatch: MAIN_FLOWS, use: { translated: true } },
    { name: 'narrow', testDir: 'tests/e2e', testMatch: MAIN_FLOWS, use: { fixedWidth: 240 } },
  ],
  outputDir: 'reports/e2e',
  globalSetup: './tests/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // Animations cost a browser without a GPU much of its time. The story and the carousel's tests turn them back on.
  use: {
    ...PHONE,
    reducedMotion: 'reduce',
    // Installing and home-screen windows need the whole browser, which `startPhone` gives.
    launchOptions: {
      ...LAUNCH_OPTIONS,
      executablePath: process.env.HEADLESS_SHELL_PATH || LAUNCH_OPTIONS.executablePath,
    },
    screenshot: 'only-on-failure',
    actionTimeout: 20_000,
  },
});
