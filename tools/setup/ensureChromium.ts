import { findChromium } from './chromium';
import { installDebianPackages, succeeds } from './programs';

if (!findChromium() && !installDebianPackages('chromium-headless-shell'))
  succeeds('npx playwright install chromium');

if (!findChromium()) {
  console.error(
    'The browser tests need Chrome or Chromium, and none could be found or installed.\n' +
      'Install one, then put it on PATH or set CHROME_PATH to its executable.',
  );
  process.exit(1);
}
