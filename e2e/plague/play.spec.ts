import { readFile } from 'node:fs/promises';
import { isolated } from '../../src/language/intl';
import { expect, expectAccessible, SIZES, test } from '../support';
import { controlsOf } from './controls';

test('a bubble pays when popped, and nothing when it runs out', async ({ page }) => {
  const game = controlsOf(page);
  await game.begin({ isClassic: true });
  await game.press('Bubble over India: +2 DNA');
  expect(await game.dna()).toBe(10);
  await expect(game.bubbles).toHaveCount(0);

  while ((await game.bubbles.count()) === 0) await game.wait(1);
  const missed = await game.bubbles.elementHandle();
  await game.wait(15);
  expect(await missed.isVisible()).toBe(true);
  const before = await game.dna();
  await game.wait(1);
  expect(await missed.isVisible()).toBe(false);
  // A day's trickle is at most one point, and a bubble pays at least two.
  expect(await game.dna()).toBeLessThanOrEqual(before + 1);
});

test('the tree stops the clock, previews a trait, and refuses a sale that would leave one dangling', async ({
  page,
}) => {
  const game = controlsOf(page);
  await game.begin({ isClassic: true });
  await game.press(/^Bubble over/);
  await game.press(/DNA Evolve/);
  await game.select('coughing');
  await game.wait(5);
  const details = page.getByRole('region', { name: 'Trait details' });
  await expect(details).toContainText('12 → 16');
  await expect(details.getByRole('img', { name: /next 30 days, with and without/ })).toBeVisible();
  expect([await game.day(), await game.dna()]).toEqual([0, 10]);

  await game.press(/^Evolve for/);
  await game.press('Sneezing fits, newly open');
  await game.press(/^Evolve for/);
  await game.select('coughing');
  await game.press(/^Sell for/);
  await expect(page.getByRole('alert')).toHaveText(
    'Cough supports other traits. Sell Sneezing fits first.',
  );
  await expect(game.button('Cough, owned')).toBeVisible();
});

test('a reload resumes the game, and a skipped guide stays off @long', async ({ page }) => {
  const game = controlsOf(page);
  const guide = page.getByRole('region', { name: 'Guide' });
  await game.begin();
  await game.press(/^Bubble over/);
  await expect(guide).toContainText('evolve a trait');
  await game.trade({ type: 'evolve', trait: 'air-1' });
  await game.press('Skip guide');
  await expect(guide).toBeHidden();
  await game.wait(20);
  await game.press('Pause');
  await game.inspect('India');
  const card = await game.card.textContent();
  const dna = await game.dna();

  await page.reload();
  await expect(async () => {
    // React waits on a timer before it shows a screen that has just loaded.
    await page.clock.runFor(20);
    expect(await game.card.isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
  await expect(game.card).toHaveText(card);
  expect([await game.day(), await game.dna()]).toEqual([20, dna]);
  await expect(guide).toBeHidden();
});

test('a hidden tab stops the clock, and nothing catches up @long', async ({ page }) => {
  const game = controlsOf(page);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await game.begin();
  await setHidden(true);
  await game.wait(60);
  await setHidden(false);
  await game.wait(2);
  expect(await game.day()).toBe(2);
});

test('bubbles can collect themselves', async ({ page }) => {
  const game = controlsOf(page);
  await game.begin();
  await game.press('Menu');
  await game.press('Settings');
  await page.getByRole('switch', { name: 'Collect bubbles automatically' }).click();
  await expect(page.getByRole('switch', { name: 'Collect bubbles automatically' })).toBeChecked();
  await game.press(/^Close$/);
  await game.wait(4);
  await expect(game.bubbles).toHaveCount(0);
  expect(await game.dna()).toBeGreaterThanOrEqual(10);
});

test('a scenario is made, exported, deleted, imported and played @long', async ({ page }) => {
  const game = controlsOf(page);
  const name = 'وباء <b>🦠';
  await game.open('scenario');
  await game.press('Scenarios');
  await game.press('Make your own');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Country', { exact: true }).selectOption('Peru');
  await page.getByLabel('Traits owned').selectOption('Droplets');
  await page.getByLabel('Growth ×').fill('9');
  await expect(page.getByRole('alert')).toHaveText('This takes a number from 0 to 5.');
  await page.getByLabel('Growth ×').fill('1,5');
  await page.getByLabel('By day', { exact: true }).fill('10');
  await page.getByLabel('Two stars by day').fill('8');
  await page.getByLabel('Three stars by day').fill('6');
  await game.press('Add an event');
  await game.press(/^Save$/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.press(`Export ${isolated(name)}`),
  ]);
  const buffer = await readFile(await download.path());
  await game.press(`Delete ${isolated(name)}`);
  await game.press(/^Delete$/);
  await expect(game.button(`Play ${isolated(name)}`)).toBeHidden();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.press('Import')]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await game.press('Save and play');
  await game.press('Begin in Peru');
  await game.inspect('Peru');
  await expect(game.card).toContainText('Scenario ×1.50');
  await expect(await game.waitForEnding()).toContainText('out of time');
});

for (const size of ['portrait', 'tablet']) {
  test.describe(`by touch on a ${size} screen`, () => {
    test.use({ viewport: SIZES[size], hasTouch: true });

    test('start, pop, evolve, pinch, and turn the tablet @long', async ({ page }) => {
      const game = controlsOf(page, 'tap');
      const brazil = page.locator('path[data-country=BRA]');
      await game.open('touch');
      await brazil.tap();
      await game.press('Begin in Brazil');
      await game.press(/^Bubble over Brazil/);
      await game.trade({ type: 'evolve', trait: 'water-1' });
      await game.inspect('Brazil');
      await expect(game.card).toContainText('Wells, damp');
      await page.locator('circle[data-country=MDV]').tap();
      await expect(game.card).toContainText('Maldives');
      await expect(game.card).toContainText('Chance of infection');

      const before = (await brazil.boundingBox()).width;
      const touch = await page.context().newCDPSession(page);
      const fingers = (gap) => [
        { x: 400 - gap, y: 300, id: 0 },
        { x: 400 + gap, y: 300, id: 1 },
      ];
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: fingers(40),
      });
      for (const gap of [60, 90, 120])
        await touch.send('Input.dispatchTouchEvent', {
          type: 'touchMove',
          touchPoints: fingers(gap),
        });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect.poll(async () => (await brazil.boundingBox()).width / before).toBeGreaterThan(2);

      await page.setViewportSize({ width: SIZES[size].height, height: SIZES[size].width });
      await game.wait(3);
      expect(await game.day()).toBe(3);
      await expect(game.card).toContainText('Maldives');
    });
  });
}

test('every screen and dialog is accessible @long', async ({ page }) => {
  const game = controlsOf(page);
  const check = async (...steps) => {
    for (const step of steps) await (typeof step === 'function' ? step() : game.press(step));
    await expectAccessible(page);
  };
  const close = () => page.keyboard.press('Escape');
  const tab = (name) => () => page.getByRole('radio', { name }).click();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/plague');
  await check(() => game.button(/^Begin/).waitFor());
  await check('Records');
  await check(close, 'Scenarios');
  await check('Make your own');
  await check(close, close, /^Begin/, 'Pause');
  await check(() => page.keyboard.press('a'));
  await check(close, 'Map layers');
  await check('Who infected whom', /^Healthy/, () => page.getByLabel('Find a country').fill('ind'));
  for (const name of ['Cure', 'World', 'Charts', 'News']) await check(tab(name));
  await check(close, /DNA Evolve/, () => game.select('fever'));
  await check(() => page.keyboard.press('?'));
  await check(close, /Back to the map/, () => page.setViewportSize(SIZES.phone));
});
