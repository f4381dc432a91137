import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, SIZES, test } from '../support';
import { controlsOf } from './controls';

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
