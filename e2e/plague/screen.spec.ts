import { readFile } from 'node:fs/promises';
import { wordedRules } from '../../src/games/plague/words';
import { COUNTRIES } from '../../src/world/countries';
import {
  begin,
  discovered,
  everyCountry,
  send,
  withShares,
  withWorld,
} from '../../tests/games/plague/play';
import { openRun } from '../../tools/bench/page';
import { onDisk } from '../keeping/support';

import { expect, expectAccessible, SIZES, test } from '../support';
import { controlsOf } from './controls';

/** A tablet at 200% zoom, and the smallest phones. */
const CRAMPED = [
  { width: 590, height: 410 },
  { width: 667, height: 375 },
  { width: 360, height: 640 },
];

/** Opens, paused, a fungus with birds that has reached every country and died out in Iceland. */
async function openLateGame(page, baseURL, edition) {
  const run = send(begin({ edition, pathogen: 'fungus', dna: 200 }), 'evolve', 'bird-1');
  const arrivals = COUNTRIES.map((_, country) => ({ day: 0, country, from: 0, way: 'land' }));
  const late = withShares(withWorld(discovered(run), { arrivals }), {
    ...everyCountry(0.4, 0.3),
    ISL: [0, 0.1],
  });
  await page.clock.install({ time: 0 });
  await openRun(page, baseURL, wordedRules, late);
  const game = controlsOf(page);
  await game.press('Pause');
  return game;
}

/** The texts in a control that run into another, or out of the control. */
const overprintsIn = (control) =>
  control.evaluate((root) => {
    const texts = [];
    for (const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walk.nextNode();) {
      const range = new Range();
      range.selectNode(walk.currentNode);
      const box = range.getBoundingClientRect();
      if (box.width > 0) texts.push({ text: range.toString(), box });
    }
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && Math.abs(a.bottom - b.bottom) < 8;
    const { right } = root.getBoundingClientRect();
    return texts
      .filter(
        (one) =>
          one.box.right > right || texts.some((two) => two !== one && meet(one.box, two.box)),
      )
      .map(({ text }) => text);
  });

/** The buttons on the map that a finger near either of their ends would miss. */
const coveredControls = (page) =>
  page.locator('[aria-label="World map"] button:not([aria-label^=Bubble])').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, right, top, height } = button.getBoundingClientRect();
        const isUnder = (x) => !button.contains(document.elementFromPoint(x, top + height / 2));
        return [left + 4, right - 4].some(isUnder);
      })
      .map((button) => button.ariaLabel ?? button.textContent),
  );

for (const edition of [1, 3]) {
  test(`on a cramped screen nothing overprints, is covered or is cut off, in edition ${edition} @long`, async ({
    page,
    baseURL,
  }) => {
    const game = await openLateGame(page, baseURL, edition);
    await game.press('Map layers');
    await game.press('Who infected whom');
    for (const size of CRAMPED) {
      await page.setViewportSize(size);
      for (const gauge of [/^Healthy/, /Cure.*%/])
        await expect.poll(() => overprintsIn(game.button(gauge).last())).toEqual([]);
      await expect.poll(() => coveredControls(page)).toEqual([]);
    }
    await game.press(/DNA Evolve/);
    await game.select('air-1');
    const effects = page.getByRole('group', { name: 'Effects' });
    for (const size of CRAMPED) {
      await page.setViewportSize(size);
      for (const figure of ['Infected', 'Dead', 'Cure'])
        await expect(effects.getByText(figure, { exact: true })).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test('a country where it died out is named, listed and explained, and no card hides its own @long', async ({
  page,
  baseURL,
}) => {
  const game = await openLateGame(page, baseURL, 1);
  await game.press('Iceland, no cases');
  await expect(game.card).toContainText('The disease has died out here.');
  await expect(game.card).not.toContainText('evolve birds');

  await page.keyboard.press('c');
  await page.getByRole('switch', { name: 'No cases (1)' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Iceland' }).click();
  await page.keyboard.press('c');
  await expect(page.getByRole('row')).toHaveText([/^Country/, /^Iceland/]);
  await page.getByRole('switch', { name: 'No cases (1)' }).click();

  await game.press('Japan');
  const country = await page.locator('path[data-country=JPN]').boundingBox();
  await expect(game.card).toContainText('Japan');
  const card = await game.card.boundingBox();
  expect(card.x + card.width).toBeLessThan(country.x);
});

test('the tree promises only what a trait can do, and tells selling from keeping @long', async ({
  page,
  baseURL,
}) => {
  const game = await openLateGame(page, baseURL, 1);
  const effects = page.getByRole('group', { name: 'Effects' });
  await game.press(/DNA Evolve/);
  await game.select('spores-1');
  await expect(effects).toContainText('0 new countries');
  await game.select('air-1');
  await game.press(/^Evolve for/);
  await game.select('bird-1');
  await expect(effects).toContainText(/If you sell it.*While you keep it.*if you keep it/);
});

test('a step of the guide that was read stays away after a reload @long', async ({
  page,
  baseURL,
}) => {
  const game = await openLateGame(page, baseURL, 1);
  const guide = page.getByRole('region', { name: 'Guide' });
  await expect(guide).toContainText('They have noticed');
  await game.press('Got it');
  await expect(guide).toContainText('turn lethal');
  await expect.poll(() => onDisk(page, 'plague/options/')).toMatch(/"dismissed":\["/);
  await page.reload();
  await expect(guide).toContainText('turn lethal');
});

test('a worker rehearses the race @firefox', async ({ page, baseURL }) => {
  const game = await openLateGame(page, baseURL, 2);
  await expect(game.button(/^Extinction/)).toContainText(/Cure \d+% (\d+ to \d+ days|will stall)/);
});

test('on a phone the map has most of the screen, and a sheet has the rest @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  await game.begin();
  for (const size of [{ width: 667, height: 375 }, { width: 360, height: 640 }, SIZES.phone]) {
    await page.setViewportSize(size);
    await expect(game.card).toBeHidden();
    const map = await page.getByRole('region', { name: 'World map' }).boundingBox();
    expect((map.width * map.height) / (size.width * size.height)).toBeGreaterThanOrEqual(0.6);
  }
  await game.press('India 1 infected');
  await game.card.getByText('Why?').click();
  await expect(game.card).toContainText('First case on day 0');
});

test('keys buy a trait, a big moment stops the clock, and the run is saved as a picture @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  await game.begin({ isClassic: true, difficulty: 'Extreme' });
  await game.pressSecretSpot();
  await game.press(/^Take/);
  await page.keyboard.press('e');
  await game.select('coughing');
  await page.keyboard.press('v');
  await page.keyboard.press('v');
  await expect(game.button('Cough, owned')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(game.button('Cough, owned')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('img', { name: 'Symptoms in the lungs' })).toBeVisible();
  await page.keyboard.press('e');
  await game.trade(
    ...['sneezing', 'rash', 'sweating', 'skin-lesions'].map((trait) => ({ type: 'evolve', trait })),
  );

  await page.keyboard.press('4');
  const card = page.getByRole('dialog');
  for (let wait = 0; wait < 100 && !(await card.isVisible()); wait++) await game.wait(1);
  const day = await game.day();
  await game.wait(1);
  expect(await game.day()).toBe(day);
  await page.clock.resume();
  await expectAccessible(page);
  await expect(game.button('Carry on')).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Escape');
    await game.button('Menu').click({ timeout: 1000 });
  }).toPass();

  await game.press(/^Share/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.press('Save a picture'),
  ]);
  expect((await readFile(await download.path())).toString('latin1', 1, 4)).toBe('PNG');
});
