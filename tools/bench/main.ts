import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { chromiumOptions } from '../setup/chromium';
import { compared, sceneOf } from './against';
import { benchAutosave } from './autosave';
import { benchBubbles } from './bubbles';
import { benchContainment } from './containment';
import { atMost, type Figure } from './figure';
import { benchLab } from './lab';
import { benchOpening } from './opening';
import { benchOutbreak } from './outbreak';
import { benchLongRun, benchPlagueScene, benchTimeLapse, benchVariants } from './plague';
import { benchPlagueRules } from './plagueRules';
import { benchReplay } from './replay';
import { kilobytesOf, MOST_KILOBYTES } from './transfer';

type Bench = (page: Page, baseUrl: string) => Figure[] | Promise<Figure[]>;

const download =
  (screen: keyof typeof MOST_KILOBYTES, route: string): Bench =>
  async (page, baseUrl) => [
    atMost(
      `Gzipped transfer, ${screen}`,
      await kilobytesOf(page, baseUrl + route),
      MOST_KILOBYTES[screen],
      'kB',
    ),
  ];

const BENCHES: Record<string, Bench> = {
  scene: benchPlagueScene,
  variants: benchVariants,
  rules: benchPlagueRules,
  long: benchLongRun,
  autosave: benchAutosave,
  jump: benchTimeLapse,
  opening: () => benchOpening(browser, against),
  home: download('home', '#/'),
  plague: download('plague', '#/plague'),
  containment: download('containment', '#/containment'),
  pandemic: benchContainment,
  lab: benchLab,
  bubbles: benchBubbles,
  outbreak: benchOutbreak,
  replay: benchReplay,
};

const {
  positionals,
  values: { against },
} = parseArgs({ allowPositionals: true, options: { against: { type: 'string' } } });
const chosen = positionals.length > 0 ? positionals : Object.keys(BENCHES);
if (!chosen.every((name) => Object.hasOwn(BENCHES, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(BENCHES).join('] [')}] [--against CHECKOUT]`,
  );
  process.exit(1);
}

await build({ logLevel: 'error' });
const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser.version()}`,
);
async function inNewPage(bench: (page: Page) => ReturnType<Bench>) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    serviceWorkers: 'block',
  });
  const figures = await bench(page);
  await page.close();
  return figures;
}

try {
  const baseUrl = server.resolvedUrls?.local[0];
  if (!baseUrl) throw new Error('The preview server has no address.');
  for (const name of chosen) {
    const theirs =
      against && name === 'scene' ? await inNewPage((page) => sceneOf(against, page)) : [];
    const ours = await inNewPage((page) => BENCHES[name](page, baseUrl));
    for (const { measure, value, target, holds } of compared(ours, theirs)) {
      console.log(`${holds ? 'ok  ' : 'MISS'}  ${measure}: ${value} (target: ${target})`);
      if (!holds) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  await server.close();
}
