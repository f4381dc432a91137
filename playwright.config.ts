import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tools/setup/chromium';
import { firefoxOptions } from './tools/setup/otherBrowsers';

const port = Number(process.env.PORT ?? 4173);
// Served from a sub-path, so that every test also shows that the build works under one.
const baseURL = `http://127.0.0.1:${port}/games/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1180, height: 820 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'chromium', testIgnore: 'webkit/**', use: { launchOptions: chromiumOptions() } },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxOptions() },
    },
    { name: 'webkit', testDir: 'e2e/webkit' },
  ],
  webServer: {
    command: `vite build --logLevel warn && vite preview --base /games/ --host 127.0.0.1 --port ${port} --strictPort`,
    url: baseURL,
    timeout: 180_000,
  },
});
