import { isolated } from '../../src/language/intl';
import { expect, expectAccessible, test } from '../support';
import { button, downloaded, expectMoves, expectSavedMoves, fromMenu } from './support';
import { importFile, onDisk, OWN, playHivolts, WIN } from './support';

test('a stale tab pauses, and can keep its game as a copy @long', async ({ page, context }) => {
  await playHivolts(page, 1);
  await expectSavedMoves(page, 1);
  const other = await context.newPage();
  await other.goto('#/hivolts');
  await expectMoves(other, 1);
  await other.keyboard.type(WIN[1]);
  await expectSavedMoves(other, 2);

  await expect(page.getByRole('alert')).toContainText('This tab has paused');
  await expectAccessible(page);
  await button(page, 'Keep this one as a copy').click();
  await expectMoves(page, 2);
  await fromMenu(page, 'Saves and backups');
  await expect(page.getByRole('listitem').filter({ hasText: '(copy)' })).toContainText('move 1');
});

async function expectExportable(page, outage) {
  await expect(page.getByRole('alert')).toContainText(outage);
  await expectAccessible(page);
  await button(page, 'Export').click();
  const { buffer } = await downloaded(page, button(page, 'Export everything'));
  expect(JSON.parse(buffer).data.find(({ kind }) => kind === 'autosave').data.log).toHaveLength(2);
  await button(page, 'Open Your game').click();
  await expectMoves(page, 2);
}

test('with a full quota the game plays, says so, and saves once there is room @long', async ({
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1500 });
  await playHivolts(page, 2);
  await expectExportable(page, 'Not saving: storage is full');
  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await page.keyboard.type(WIN[2]);
  await expectSavedMoves(page, 3);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('with storage blocked the game plays, says so, and exports @long', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await playHivolts(page, 2);
  await expectExportable(page, 'Not saving: this browser is blocking storage');
});

async function reopenWith(page, edit) {
  await playHivolts(page, 2);
  await expectSavedMoves(page, 2);
  const text = await onDisk(page, OWN, edit(await onDisk(page, OWN)));
  await page.reload();
  return text;
}

test('a corrupt save is kept, and a backup is offered', async ({ page }) => {
  const corrupt = await reopenWith(page, (text) => text.slice(0, 500));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expectAccessible(page);
  const { buffer } = await downloaded(page, button(page, 'Download the save'));
  expect(String(buffer)).toBe(corrupt);
  await button(page.getByRole('listitem').filter({ hasText: 'previous save' }), 'Restore').click();
  await expectMoves(page, 1);
  expect(await onDisk(page, `backup/damaged/${OWN}`)).toBe(corrupt);
});

test('a save from a newer version is left as it is', async ({ page }) => {
  const newer = await reopenWith(page, (text) => text.replace('"version":1', '"version":99'));
  await expect(page.getByRole('alert')).toContainText('newer version');
  await button(page, 'Play without saving').click();
  await button(page, 'Play').click();
  await expectMoves(page, 0);
  await fromMenu(page, 'Home');
  await expect(page.getByRole('heading', { name: 'Patient Zero' })).toBeVisible();
  expect(await onDisk(page, OWN)).toBe(newer);
});

/** After its data has been put, so that whatever ends the page lands inside the write. */
const holdNextWriteOpen = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      const linger = () => (this.count().onsuccess = linger);
      request.addEventListener('success', () => {
        linger();
        document.title = 'writing';
      });
      return request;
    };
  });

test('a page killed during a write leaves the last whole save @long', async ({ page, context }) => {
  await playHivolts(page, 1);
  await expectSavedMoves(page, 1);
  await holdNextWriteOpen(page);
  await page.keyboard.type(WIN[1]);
  await expect(page).toHaveTitle('writing');
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const next = await context.newPage();
  await next.goto('#/hivolts');
  await expectMoves(next, 1);
  await next.keyboard.type(WIN[1]);
  await expectSavedMoves(next, 2);
});

test('a reload that cuts a write short loses no move', async ({ page }) => {
  await playHivolts(page, 1);
  await expectSavedMoves(page, 1);
  await holdNextWriteOpen(page);
  await page.keyboard.type(WIN[1]);
  await expect(page).toHaveTitle('writing');
  await page.reload();
  await expectMoves(page, 2);
  await expectSavedMoves(page, 2);
});

test('a crash in a view shows a recovery screen, with the save intact @long', async ({ page }) => {
  await playHivolts(page, 2);
  await page.evaluate(() => (HTMLDialogElement.prototype.showModal = undefined));
  await button(page, 'Menu').click();
  await expect(page.getByRole('heading', { name: 'This screen has crashed' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await expectMoves(page, 2);
});

test('export, wipe and import bring everything back @long', async ({ page, context, baseURL }) => {
  const name = '🦠 طاعون <img src=x>';
  await playHivolts(page, 2);
  await fromMenu(page, 'Save as');
  await page.getByLabel('Name').fill(name);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await fromMenu(page, 'Saves and backups');
  const single = await downloaded(page, button(page, `Export ${isolated(name)}`));
  expect(single.name).toBe('🦠 طاعون -img src=x-.run.json');
  const everything = await downloaded(page, button(page, 'Export everything'));
  await expectAccessible(page);

  const browser = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.reload();
  const card = page.getByRole('region', { name: 'Hivolts' });
  await expect(card).toContainText('Nothing saved');

  await importFile(page, { ...everything, buffer: everything.buffer.subarray(0, 900) });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await importFile(page, {
    ...everything,
    buffer: Buffer.from(`\ufeff${everything.buffer}`, 'utf16le'),
  });
  await expect(page.getByRole('dialog', { name: 'Import 2 items?' })).toContainText(name);
  await expectAccessible(page);
  expect(await onDisk(page, OWN)).toBeUndefined();
  await button(page, 'Import').click();
  await expect(card).toContainText(name);
  await button(page, 'Home').click();
  await page.getByRole('link', { name: /^Hivolts.*Continue.*move 2/ }).click();
  await expectMoves(page, 2);

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'dropped.json'));
    return dropped;
  }, String(single.buffer));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('dialog', { name: 'Import 1 item?' })).toContainText(
    'You have this already',
  );
});

test('the game from before a new one can be restored @long', async ({ page }) => {
  await playHivolts(page, 2);
  await button(page, 'New board').click();
  await button(page, 'Play').click();
  await expectMoves(page, 0);
  await fromMenu(page, 'Saves and backups');
  await button(page, 'Backups of Your game').click();
  const backup = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Before a new' });
  await expectAccessible(page);
  await button(backup, 'Restore').click();
  await button(page, 'Open Your game').click();
  await expectMoves(page, 2);
});

test('a running game is saved as its tab is hidden @long', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/plague/daily');
  await button(page, 'Begin').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(10_000);
  const savedDay = async () => JSON.parse(await onDisk(page, 'plague/autosave/daily')).data.ticks;
  await expect.poll(savedDay).toBeGreaterThan(5);

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const shownDay = async () =>
    Number(/Day (\d+)/i.exec(await page.getByRole('banner').innerText())[1]);
  await setHidden(true);
  await expect.poll(savedDay).toBe(await shownDay());
  const before = await savedDay();
  await setHidden(false);
  await page.clock.runFor(2000);
  expect(await savedDay()).toBe(before);
  await setHidden(true);
  await expect.poll(savedDay).toBe(before + 2);
});
