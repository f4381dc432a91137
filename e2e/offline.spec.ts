import { once } from 'node:events';
import { appendFile, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from '@playwright/test';
import serveStatic from 'serve-static';
import { translationOf } from '../tools/language/catalogue';
import { expect, GAMES } from './support';

test.use({ serviceWorkers: 'allow' });

/** A copy of the build on a server of its own, which a test can change or take away. */
async function visitOwnCopy(page, folder, query = '') {
  await cp('dist', folder, { recursive: true });
  const sendFile = serveStatic(folder);
  const server = createServer((request, response) =>
    sendFile(request, response, () => response.writeHead(404).end()),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  await page.goto(url + query);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { url, stop: () => server.close().closeAllConnections() };
}

/** Makes a new version of the copy, in which some files have other names, and has the page notice it. */
async function publish(page, site, renamed) {
  for (const name of await readdir(site, { recursive: true })) {
    if (!/\.(js|json|html)$/.test(name)) continue;
    const text = await readFile(`${site}/${name}`, 'utf8');
    await rm(`${site}/${name}`);
    await writeFile(
      `${site}/${renamed(name)}`,
      renamed(text).replace(/revision:(null|"\w+")/g, 'revision:"new"'),
    );
  }
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

test('after one visit, the app is installable and all six games open with no server', async ({
  page,
}, info) => {
  const { url, stop } = await visitOwnCopy(page, info.outputPath('site'));
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });
  stop();

  const failures = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  for (const game of GAMES) {
    await page.goto('about:blank');
    await page.goto(`${url}#/${game}`);
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  }
  expect(failures).toEqual([]);
  expect(await (await page.goto(`${url}licenses.md`)).text()).toContain('react-dom');
  await page.goto(`${url}?from=chat`);
  await expect(page.getByRole('heading', { name: 'Patient Zero' })).toBeVisible();
  await expect(page.goto(`${url}another-site/`)).rejects.toThrow();
});

test("an update waits for the player's word, and keeps the run @long", async ({ page }, info) => {
  const { url, stop } = await visitOwnCopy(page, info.outputPath('site'));
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const isWaiting = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await page.goto(`${url}#/plague`);
  await page.getByLabel('Name your disease').fill('Old Faithful');
  await button(/^Begin/).click();

  await appendFile(info.outputPath('site/sw.js'), '// A new version.');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(isWaiting).toBe(true);
  await expect(button(/Evolve Old Faithful/)).toBeVisible();
  await expect(button('Update')).toBeHidden();

  await button('Menu').click();
  await button('Home').click();
  await Promise.all([page.waitForEvent('load'), button('Update').click()]);
  expect(await isWaiting()).toBe(false);
  await page.goto(`${url}#/plague`);
  await expect(button(/Evolve Old Faithful/)).toBeVisible();
  stop();
});

test('only the tab that asks for an update reloads @long', async ({ page, context }, info) => {
  const { url, stop } = await visitOwnCopy(page, info.outputPath('site'));
  const update = (tab) => tab.getByRole('button', { name: 'Update', exact: true });
  const other = await context.newPage();
  await other.goto(url);
  await other.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (document.title = 'Kept')),
  );

  await appendFile(info.outputPath('site/sw.js'), '// A new version.');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(update(other)).toBeVisible();
  await Promise.all([page.waitForEvent('load'), update(page).click()]);
  await expect(page.getByRole('link', { name: 'Play Plague' })).toBeVisible();
  await expect(other).toHaveTitle('Kept');
  await Promise.all([other.waitForEvent('load'), update(other).click()]);
  await expect(other).toHaveTitle('Patient Zero');
  stop();
});

test('a tab whose code an update has taken away still opens a game @long', async ({
  page,
  context,
}, info) => {
  const site = info.outputPath('site');
  const { url, stop } = await visitOwnCopy(page, site);
  const other = await context.newPage();
  await other.goto(url);

  // A new build, in which every script has another name.
  await publish(page, site, (text) => text.replace(/(?<!workbox)(-[\w-]{8})\.js\b/g, '$1.new.js'));
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Update' }).click(),
  ]);
  await other.getByRole('link', { name: /^Hivolts Twelve/ }).click();
  await expect(other.getByRole('button', { name: 'Type a board' })).toBeVisible();
  stop();
});

/** The catalogues and fonts that the browser has kept, without their hashes. */
const keptLanguages = (page) =>
  page.evaluate(async () => {
    const shelves = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(shelves.map((shelf) => shelf.keys())))
      .flat()
      .flatMap(({ url }) => /assets\/((?!barlow).*)-[\w-]{8}\.(json|woff2)/.exec(url)?.[1] ?? [])
      .sort();
  });
const RUSSIAN = ['ru', 'sofia-sans-cyrillic-500-normal', 'sofia-sans-cyrillic-600-normal'];

test('a player keeps only their own language, and has it offline, also after an update @long', async ({
  page,
}, info) => {
  const site = info.outputPath('site');
  const { url, stop } = await visitOwnCopy(page, site);
  expect(await keptLanguages(page)).toEqual([]);
  await page.getByLabel('Language').selectOption('ru');
  await expect.poll(() => keptLanguages(page)).toEqual(RUSSIAN);

  // A new build, with another catalogue. It takes over once the tab has gone.
  await publish(page, site, (text) => text.replace(/\bru-[\w-]{8}\.json/g, 'ru-revision.json'));
  await expect(
    page.getByRole('region', { name: translationOf('ru')['app.updateNotice.update'] }),
  ).toBeVisible();
  stop();
  await page.goto('about:blank');
  await page.waitForTimeout(1500);

  const fetched = [];
  page.on('requestfinished', (request) => fetched.push(request.url()));
  for (const game of GAMES) {
    await page.goto('about:blank');
    await page.goto(`${url}#/${game}`);
    await expect(page.getByRole('button', { name: 'Меню' })).toBeVisible();
  }
  expect(fetched).toContain(`${url}assets/ru-revision.json`);
  expect(fetched.filter((file) => file.includes('sofia-sans'))).not.toEqual([]);
  expect(await keptLanguages(page)).toEqual(RUSSIAN);
});

test('a language that came with the first visit is kept too', async ({ page }, info) => {
  const { stop } = await visitOwnCopy(page, info.outputPath('site'), '?lang=ru');
  await expect.poll(() => keptLanguages(page)).toEqual(RUSSIAN);
  stop();
});
