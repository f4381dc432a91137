import { translationOf } from '../../tools/language/catalogue';
import { button, fromMenu, playHivolts } from '../keeping/support';
import { controlsOf } from '../plague/controls';
import { meetDirector } from '../plague/halfDone';
import { expect, test } from '../support';
import { expectFitAndTranslated } from './look';
import { SCREENS } from './screens';
import { reloadIn, said, speak } from './speaking';

const html = (page) => page.locator('html');
const picker = (page) => page.getByRole('combobox', { name: said('app.languagePicker.language') });
const leftOf = async (element) => (await element.boundingBox()).x;

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('the language is the link’s, or else the player’s, or else the browser’s', async ({
    page,
  }) => {
    await page.goto('#/saves');
    await expect(page).toHaveTitle(`${translationOf('es')['app.pages.saves']} · Patient Zero`);
    await page.goto('?lang=ar#/');
    await expect(html(page)).toHaveAttribute('dir', 'rtl');
    await page.goto('./');
    await expect(html(page)).toHaveAttribute('lang', 'es');

    await page.goto('?lang=ar#/saves');
    await page.evaluate(() => (location.hash = '/'));
    speak('ar');
    await expect(picker(page).getByRole('option')).toHaveText([
      'English',
      'Español',
      'Português (Brasil)',
      'Русский',
      'العربية',
      '简体中文',
    ]);
    await picker(page).selectOption('en');
    await expect(html(page)).toHaveAttribute('dir', 'ltr');
    await expect(page).not.toHaveURL(/lang=/);
    await page.goBack();
    await expect(page).toHaveTitle('Saves · Patient Zero');
    await page.goForward();
    await expect(page).toHaveTitle('Patient Zero');
    await page.reload();
    await expect(page.getByRole('link', { name: 'Play Plague' })).toBeVisible();
  });
});

test('a change in mid-game is made at once, and loses nothing @firefox', async ({ page }) => {
  await meetDirector(page);
  const game = controlsOf(page);
  await game.press(/DNA Evolve/);
  const day = await game.day();
  await page.clock.resume();
  await fromMenu(page, 'Settings');
  await picker(page).selectOption('ru');
  speak('ru');
  await expect(picker(page)).toBeFocused();
  await expect(page).toHaveTitle(said('app.games.plague.title'));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: said('plague.tree.symptoms') })).toBeVisible();
  await expectFitAndTranslated(page, 'ru');
  await page.keyboard.press('e');
  await expectFitAndTranslated(page, 'ru');
  expect(await game.day()).toBe(day);
});

for (const name of ['containment desk', 'duel', 'response', 'outbreak', 'hivolts', 'bubbles'])
  test(`${name} turns to another language and back, and is as it was @long`, async ({ page }) => {
    for (const step of SCREENS[name]) await step(page);
    const main = page.getByRole('main');
    async function turn(language) {
      await page.getByRole('button', { name: said('app.gameMenu.menu') }).click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: said('app.common.settings') })
        .click();
      await picker(page).selectOption(language);
      speak(language);
      await expect(picker(page)).toBeFocused();
      await page.keyboard.press('Escape');
    }
    await button(page, 'Menu').waitFor();
    await page.waitForTimeout(1000);
    const before = await main.textContent();
    await turn('ru');
    await expectFitAndTranslated(page, 'ru');
    await turn('en');
    await expect(main).toHaveText(before);
  });

test('the clock and the autosave go on after a change @long', async ({ page }) => {
  await page.goto('#/plague');
  await page.getByRole('button', { name: /^Begin/ }).click();
  await fromMenu(page, 'Settings');
  await picker(page).selectOption('es');
  await expect(html(page)).toHaveAttribute('lang', 'es');
  await page.keyboard.press('Escape');
  const { day } = controlsOf(page);
  const from = await day();
  await expect.poll(day).toBeGreaterThan(from + 2);
  await page.reload();
  await expect(html(page)).toHaveAttribute('lang', 'es');
  expect(await day()).toBeGreaterThan(from + 2);
});

test('a player fetches no catalogue or font but their own', async ({ page }) => {
  const files = [];
  page.on('request', (request) =>
    files.push(
      ...(/assets\/((?!barlow).*)-[\w-]{8}\.(json|woff2)/.exec(request.url())?.slice(1, 2) ?? []),
    ),
  );
  await page.goto('./');
  await button(page, 'Settings').click();
  await page.keyboard.press('Escape');
  expect(files).toEqual([]);
  await picker(page).selectOption('zh-Hans');
  await expect(html(page)).toHaveAttribute('lang', 'zh-Hans');
  expect(files).toEqual(['zh-Hans']);
});

for (const [fault, answer] of Object.entries({
  'cannot be reached': (route) => route.abort(),
  'is a sign-in page': (route) => route.fulfill({ body: '<html>' }),
}))
  test(`a catalogue that ${fault} leaves English and a message, and can be tried again`, async ({
    page,
  }) => {
    await page.route('**/ru-*.json', answer);
    await page.goto('?lang=ru');
    await expect(page.getByRole('alert')).toContainText('Русский could not be loaded');
    await expect(page.getByRole('link', { name: 'Play Plague' })).toBeVisible();
    await page.unroute('**/ru-*.json');
    await picker(page).selectOption('ru');
    await expect(html(page)).toHaveAttribute('lang', 'ru');
  });

test('Arabic mirrors the page, but not a map, a time axis or the direction keys', async ({
  page,
}) => {
  await playHivolts(page, 0);
  await reloadIn(page, 'ar');
  speak('ar');
  const named = (id) => page.getByRole('button', { name: said(id) }).first();
  expect(await leftOf(named('app.gameMenu.menu'))).toBeGreaterThan(1000);
  const [left, right] = ['a', 'd'].map((key) => page.locator(`[aria-keyshortcuts=${key}]`));
  expect(await leftOf(left)).toBeLessThan(await leftOf(right));

  await page.goto('?lang=ar#/plague');
  const [peru, japan] = ['PER', 'JPN'].map((id) => page.locator(`path[data-country=${id}]`));
  await named('plague.start.beginAnywhere').click();
  expect(await leftOf(peru)).toBeLessThan(await leftOf(japan));
  await expect(japan).toBeInViewport();

  await page.goto('?lang=ar#/lab');
  const tick = (day) => page.locator('svg text').getByText(day, { exact: true }).last();
  expect(await leftOf(tick('20'))).toBeLessThan(await leftOf(tick('60')));
});
