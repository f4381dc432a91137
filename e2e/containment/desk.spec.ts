import { expect, SIZES, test } from '../support';
import { controlsOf } from './controls';

test('the keyboard keeps its place through the guide, a draft and a search', async ({ page }) => {
  const game = controlsOf(page, 'keyboard');
  await game.begin('keys');
  await game.press('Send a team there');
  for (const next of ['Draft a policy', 'Set the policy']) {
    await expect(game.button(next)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(game.button('Start the clock')).toBeFocused();
  await game.press('Distancing 3');
  await page.keyboard.press('g');
  await expect(game.button('Distancing 3')).toHaveAttribute('data-look', 'on');
  await page.keyboard.press('c');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('a draft pauses in plain sight, and stays with the place that it was made for @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  const lit = page.getByRole('group', { name: 'Speed' }).getByRole('button', { pressed: true });
  await game.begin('draft');
  await game.press('Normal speed');
  await game.press('Distancing 3');
  await expect(lit).toHaveAccessibleName('Pause');
  await game.press('Set the policy');
  await expect(lit).toHaveAccessibleName('Normal speed');

  await game.press('Distancing 1');
  await game.press(/Growing in|It will shrink/);
  if (await page.getByRole('dialog').isVisible()) await game.press(/ a day/);
  await expect(game.button('Distancing 3')).toHaveAttribute('data-look', 'dropped');
  await game.press('Normal speed');
  await page.clock.runFor(3000);
  await expect(page.getByRole('timer')).toHaveText('Day 1');
  await expect(game.button('Set the policy')).toBeVisible();
});

test('the guide outlasts an early Play, and a phone shows every step @long', async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  const game = controlsOf(page);
  await game.begin('early');
  await game.press('Normal speed');
  await page.clock.runFor(6000);
  await expect(page.getByRole('timer')).toHaveText('Day 2');
  await game.press('Send a team there');
  await game.press('Draft a policy');
  // A press fails on anything that is covered.
  await page.getByText('Change the strengths').click();
  await game.press('Set the policy');
  await game.waitFor(game.button('Open the crisis'));
});

test('an offer or an ending adds to the history only when a press opens it @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  const historyNow = () => page.evaluate(() => [history.length, history.state]);
  await game.lockDown('history');
  const before = await historyNow();
  for (const opened of [game.offer, game.result]) {
    await game.waitFor(opened);
    expect(await historyNow()).toEqual(before);
  }
  await game.press('Close');
  await game.press('Result');
  await page.goBack();
  await expect(game.result).toBeHidden();
  await expect(game.button('Result')).toBeVisible();
});

test('the workers of games gone by are let go @long', async ({ page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.workers.push(new WeakRef(this));
      }
    };
  });
  const game = controlsOf(page);
  await page.goto('#/containment');
  for (let games = 0; games < 4; games++) {
    await game.press('Begin');
    await page.getByText('Why? What next?').click();
    // Every other one is ended in the middle of a question.
    if (games % 2) await expect(page.getByText('as things are')).toBeVisible();
    await game.press('Menu');
    await game.press('New game');
  }
  expect(await page.evaluate(() => window.workers.length)).toBe(4);
  await expect(async () => {
    await page.requestGC();
    const kept = await page.evaluate(() => window.workers.filter((ref) => ref.deref()).length);
    // React keeps the screen that it drew last.
    expect(kept).toBeLessThanOrEqual(1);
  }).toPass({ timeout: 10_000 });
});
