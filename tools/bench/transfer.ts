import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

export const MOST_KILOBYTES = { home: 220, plague: 600, containment: 600 };

const LATE_FETCHES_MS = 2000;

/** The gzipped kilobytes of everything that a first visit to an address fetches, with a game begun if it has one. */
export async function kilobytesOf(page: Page, url: string): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('main').waitFor();
  for (const begin of await page.getByRole('button', { name: /^Begin/ }).all()) {
    await begin.click();
    await page.getByRole('timer').waitFor();
    await page.waitForTimeout(LATE_FETCHES_MS);
  }

  return (await Promise.all(sizes)).reduce((total, size) => total + size) / 1000;
}
