import { isolated } from '../../src/language/intl';
import { expect, test } from '../support';
import { itemsUnder, loadProfile, PROFILE } from './profile';
import { button, downloaded, fromMenu, onDisk } from './support';

// This profile is what players have. If a test fails, mend the app: never the profile.

const SLOT_TITLES = { own: 'Your game', daily: 'Daily challenge', side: 'Game on the side' };
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const titleOf = ({ kind, name }) =>
  kind === 'autosave' ? SLOT_TITLES[name] : name || capitalised(kind);
const cardOf = (page, game) =>
  page.getByRole('region', { name: game === 'app' ? 'The app' : capitalised(game), exact: true });
const savedRun = async (page, key) => JSON.parse(await onDisk(page, key)).data;
const lengthOf = ({ ticks, log }) => ticks + log.length;

const PLAY_ON = {
  async plague(page) {
    const day = await page.getByRole('timer').textContent();
    await button(page, 'Normal speed').click();
    await expect(page.getByRole('timer')).not.toHaveText(day);
  },
  response: (page) => button(page, 'End turn').click(),
  outbreak: (page) => button(page, 'Single step').click(),
  hivolts: (page) => page.keyboard.press('s'),
  bubbles: (page) => page.keyboard.press('Space'),
};

test.beforeEach(async ({ page }) => {
  // On any other day, a daily challenge is dealt afresh.
  const { date } = itemsUnder('plague/autosave/daily')[0].data.challenge;
  await page.clock.setSystemTime(`${date}T20:00:00Z`);
  await loadProfile(page);
});

test("the first release's profile exports whole, and shows its records and news", async ({
  page,
}) => {
  await page.goto('#/saves');
  const { buffer } = await downloaded(page, button(page, 'Export everything'));
  const keys = JSON.parse(buffer).data.map(({ game, kind, name }) => `${game}/${kind}/${name}`);
  expect(keys).toEqual(Object.keys(PROFILE.items).filter((key) => !key.startsWith('backup/')));

  await page.goto('#/plague');
  await page.getByRole('button', { name: /^News/ }).click();
  const { items } = itemsUnder('plague/autosave/own')[0].data.state.news;
  expect(items.length).toBeGreaterThan(5);
  for (const { day, text } of items)
    await expect(page.getByRole('dialog')).toContainText(`Day ${day} ${text}`);

  await page.goto('#/hivolts?new');
  await expect(page.getByRole('row', { name: /^Hard/ })).toHaveText(/1\s*3\s*10$/);
  await page.goto('#/response?new');
  await expect(page.getByText('Won 1 of 1. Best score 1,175.')).toBeVisible();
  await page.goto('#/bubbles?new');
  await expect(page.getByRole('button', { name: /Best 1,228/ })).toBeVisible();
  await page.goto('#/plague?new');
  await button(page, 'Records').click();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await page.getByRole('radio', { name: 'Bests' }).check();
  await expect(page.getByRole('dialog')).toContainText('9,607 · won in 338 days');
});

test("the first release's settings, options and designs are in use @long", async ({ page }) => {
  await page.goto('#/');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Sound')).not.toBeChecked();
  for (const volume of ['Effects', 'Music'])
    await expect(page.getByLabel(volume)).toHaveValue('40');
  await page.goto('#/hivolts');
  await expect(page.getByLabel('Show fatal moves')).toBeChecked();

  await page.goto('#/bubbles?new');
  await page.getByRole('button', { name: /^Butterfly 🦋/ }).click();
  await expect(page.getByRole('banner')).toContainText('Butterfly 🦋');
  await page.goto('#/plague?new');
  await page.getByRole('button', { name: 'Scenarios' }).click();
  await button(page, 'Play Long winter').click();
  await page.getByRole('button', { name: /^Begin/ }).click();
  await expect(page.getByRole('timer')).toBeVisible();
  await fromMenu(page, 'Home');
  await expect
    .poll(async () => JSON.stringify((await savedRun(page, 'plague/autosave/own')).setup))
    .toContain('Long winter');
});

/** The games that there were when the profile was filled. */
const GAMES = ['plague', 'response', 'outbreak', 'hivolts', 'bubbles'];

for (const game of GAMES) {
  test(`each run of ${game} from the first release opens, and plays on @long`, async ({ page }) => {
    await page.goto('#/saves');
    for (const item of [...itemsUnder(`${game}/autosave/`), ...itemsUnder(`${game}/run/`)]) {
      const { kind, data, summary } = item;
      const open = button(page, `Open ${isolated(titleOf(item))}`);
      const row = cardOf(page, game).getByRole('listitem').filter({ has: open });
      await expect(row).toContainText(summary.headline);
      await row.locator(open).click();
      if (kind === 'run') {
        const confirm = button(page.getByRole('dialog'), 'Open');
        await confirm.or(button(page, 'Menu')).waitFor();
        if (await confirm.isVisible()) await confirm.click();
      }
      await button(page, 'Menu').waitFor();
      const isPlaying = summary.status === 'playing';
      if (isPlaying) await PLAY_ON[game](page);
      else await expect(button(page, 'Replay')).toBeVisible();
      await page.goto('#/saves');

      const key = kind === 'run' ? `${game}/autosave/own` : item.key;
      await expect
        .poll(async () => lengthOf(await savedRun(page, key)) > lengthOf(data))
        .toBe(isPlaying);
      const { seed, log } = await savedRun(page, key);
      expect([seed, log.slice(0, data.log.length)]).toEqual([data.seed, data.log]);
    }
  });
}

test("each backup from the first release is readable, and each item's oldest is restored @long", async ({
  page,
}) => {
  await page.goto('#/saves');
  const backups = Object.keys(PROFILE.items).filter((key) => key.startsWith('backup/'));
  let found = 0;
  for (const item of [...GAMES, 'app'].flatMap(itemsUnder)) {
    const count = backups.filter((key) => key.endsWith(`/${item.key}`)).length;
    if (count === 0) continue;
    await button(cardOf(page, item.game), `Backups of ${titleOf(item)}`).click();
    const restores = button(page.getByRole('dialog'), 'Restore');
    await expect.poll(() => restores.count()).toBeGreaterThanOrEqual(count);
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(
      await restores.count(),
    );
    await restores.last().click();
    await expect(page.getByRole('dialog')).toBeHidden();
    found += count;
  }
  expect(found).toBe(backups.length);
});
