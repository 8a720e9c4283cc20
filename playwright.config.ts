import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/find-browser.js';

// TEST_URL points the tests at a server that is already running, such as `npm run dev`.
const { TEST_URL, TEST_PORT = '4719' } = process.env;
const baseURL = TEST_URL ?? `http://127.0.0.1:${TEST_PORT}/`;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    // Easing is slow to paint without a GPU. The tests of dragging and motion turn it back on.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: TEST_URL ? undefined : { command: `node bin/circle-lab.js --port ${TEST_PORT}`, url: baseURL },
});
