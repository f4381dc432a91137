import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { chromiumOptions } from '../setup/chromium';
import type { Figure } from './figure';
import { benchOutbreak } from './outbreak';

const BENCHES = [benchOutbreak];
const VIEWPORT = { width: 1180, height: 820 };

await build({ logLevel: 'error' });
const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
const figures: Figure[] = [];
try {
  const baseUrl = server.resolvedUrls?.local[0];
  if (!baseUrl) throw new Error('The preview server has no address.');
  for (const bench of BENCHES) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    figures.push(...(await bench(page, baseUrl)));
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}

for (const { measure, value, target, holds } of figures) {
  console.log(`${holds ? 'ok  ' : 'MISS'}  ${measure}: ${value} (target: ${target})`);
}
if (figures.some(({ holds }) => !holds)) process.exitCode = 1;
