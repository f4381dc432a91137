import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findOnPath } from './programs';

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  return (
    chosen ||
    (findOnPath(
      // It has no browser window to set up, so each test starts much sooner.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
    ) ??
      [...USUAL_PLACES, chromium.executablePath()].find(existsSync))
  );
}

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
});
