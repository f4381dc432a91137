import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import compression from 'compression';
import type { Browser } from 'playwright-core';
import serveStatic from 'serve-static';
import { median, range } from '../../src/engine/numbers';
import { atMost, type Figure } from './figure';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const THROTTLE = 4;
const RUNS = 5;
const MOST_SHARE = 0.65;

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** A checkout's build, gzipped as a static host would send it. */
async function serve(checkout: string) {
  const [squeeze, files] = [compression(), serveStatic(resolve(checkout, 'dist'))] as Handler[];
  const server = createServer((request, response) =>
    squeeze(request, response, () => files(request, response, () => response.writeHead(404).end())),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#/plague` };
}

/** Milliseconds of a first visit until anything is painted, and until Begin has been painted. */
async function visit(browser: Browser, url: string) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    serviceWorkers: 'block',
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await page.goto(url, { waitUntil: 'commit' });
  const times = await page.evaluate(async () => {
    while (
      ![...document.querySelectorAll('button')].some(({ textContent }) =>
        textContent.startsWith('Begin'),
      )
    )
      await new Promise(requestAnimationFrame);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return {
      painted:
        performance.getEntriesByName('first-contentful-paint').at(0)?.startTime ??
        performance.now(),
      usable: performance.now(),
    };
  });
  await page.close();
  return times;
}

/** Plague's start screen on a slow line and processor, in turn with another built checkout if one is given. */
export async function benchOpening(browser: Browser, against?: string): Promise<Figure[]> {
  const hosts = await Promise.all(['.', ...(against ? [against] : [])].map(serve));
  const visits = hosts.map((): Awaited<ReturnType<typeof visit>>[] => []);
  for (const turn of range(RUNS * hosts.length))
    visits[turn % hosts.length].push(await visit(browser, hosts[turn % hosts.length].url));
  for (const { server } of hosts) server.close();
  const [ours, theirs] = visits.map((all) => ({
    painted: median(all.map(({ painted }) => painted)) ?? NaN,
    usable: median(all.map(({ usable }) => usable)) ?? NaN,
  }));
  const usable = theirs
    ? atMost(
        `Start screen usable (the other build: ${Math.round(theirs.usable)} ms)`,
        ours.usable,
        MOST_SHARE * theirs.usable,
        'ms',
      )
    : { ...atMost('Start screen usable', ours.usable, Infinity, 'ms'), target: 'set by --against' };
  return [atMost('First paint on a slow line', ours.painted, 1000, 'ms'), usable];
}
