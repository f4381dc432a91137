import { encodeItem } from '../../src/formats/files';
import { runFormat } from '../../src/formats/runFormat';
import { BOTS } from '../../src/games/containment/bots';
import { wordedRules } from '../../src/games/containment/words';
import { play } from '../../tools/containment/play';
import { readFixture } from '../../tests/fixtureFiles';
import { importFile } from '../keeping/support';
import { expect, expectAccessible, SIZES, test } from '../support';
import { controlsOf } from './controls';

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: SIZES.phone });

  test('the guide leads to a win, and the end shows the truth @long', async ({ page }) => {
    test.slow();
    const game = controlsOf(page, 'tap');
    await game.begin('touch');
    await game.playToTheEnd();
    await expect(game.result.getByRole('heading')).toHaveText(/outbreak is over|is protected/);
    await expect(game.result.getByRole('region', { name: 'What was true' })).toBeVisible();
    await expect(game.result).toContainText(/Lives you saved[\d.]+\s[MB]/, { timeout: 60_000 });
    await expect(game.result.getByRole('row', { name: /Do nothing lost/ })).toBeVisible({
      timeout: 60_000,
    });
  });
});

test('by keyboard, a crisis is opened, holds the clock, and is met', async ({ page }) => {
  const game = controlsOf(page, 'keyboard');
  await game.begin('keys');
  await game.press('Skip guide');
  await game.waitFor(game.marks);
  await page.keyboard.press('x');
  await expect(game.crisis).toBeFocused();
  const today = await page.getByRole('timer').textContent();
  await game.passDays(2);
  await expect(page.getByRole('timer')).toHaveText(today);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(game.button(/^Team Okoro/)).toBeFocused();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(game.crisis).toBeHidden({ timeout: 100 });
  }).toPass();
  await expect(game.button(/^Teams 2 of 3/)).toBeVisible();
  await game.waitFor(page.getByRole('status').getByText('Your team was in time'));
});

test('by keyboard, an exception is forecast, and a lockdown is itemised and loses by trust @long', async ({
  page,
}) => {
  const game = controlsOf(page, 'keyboard');
  await game.lockDown('keys');
  await page.keyboard.press('c');
  await page.getByRole('searchbox').fill('india');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'India' })).toBeVisible();
  await page.keyboard.press('s');
  await expect(game.button(/^A team reaches India/)).toBeVisible();

  await game.press('Distancing 3');
  await page.getByText('Why? What next?').press('Enter');
  await expect(page.getByRole('region', { name: 'Outlook' })).toContainText(/with this order/);
  await game.press(/^Make the exception.*−\d.*trust a week/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: 'Exceptions' })).toContainText('India');
  await page.keyboard.press('t');
  await expect(page.getByRole('row', { name: /no cases are seen −\d/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await game.waitFor(game.result);
  await expect(game.result.getByRole('heading')).toHaveText('Trust ran out');
});

test('a stored game of edition 1 goes on, with its seven orders and its dilemmas @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  const run = play('old', { edition: undefined }, BOTS.planner, 14);
  const text = encodeItem(runFormat(wordedRules, 'autosave'), { name: 'own', data: run });
  await page.goto('#/saves');
  await importFile(page, {
    name: 'old.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await game.press(/^Import$/);
  await expect(page.getByText('Imported 1 item')).toBeVisible();
  await page.goto('#/containment');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /sure|chance|Nothing/ })
    .last()
    .click({ timeout: 15_000 });
  await game.press('Hospital aid 2');
  await game.press('Set the policy');
  await expect(game.button('Hospital aid 2')).toHaveAttribute('data-look', 'on');
  await game.press('End them all');
  await expect(page.getByRole('group', { name: 'Exceptions' })).toBeHidden();
});

test('it plays in real time, and a rewind shows only the reports @firefox', async ({ page }) => {
  await page.goto('#/containment?seed=a');
  const game = controlsOf(page);
  await game.press('Begin');
  await game.press('Send a team there');
  await page.getByText('Why? What next?').click();
  await expect(page.getByRole('region', { name: 'Outlook' })).toContainText(/as things are/);
  await page.keyboard.press('4');
  await expect(page.getByRole('timer')).toHaveText(/Day [3-9]/);
  await page.keyboard.press('p');
  await game.press('Menu');
  await game.press('Rewind');
  await expect(page.getByRole('region', { name: 'What was reported' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'What was true' })).toBeHidden();
});

test('every screen suits a screen reader, and fits the smallest phone @long', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/containment?seed=a');
  const game = controlsOf(page);
  await game.press('Design a disease');
  await expectAccessible(page);
  await game.press('Close');
  await game.press('Begin');
  await game.press('Distancing 2');
  await expectAccessible(page);
  await expect(game.button('Set the policy')).toBeInViewport({ ratio: 1 });
  await game.press('Set the policy');
  await page.keyboard.press('4');
  await game.press('Open the crisis');
  await expectAccessible(page);
  await game.press('Decide later');
  await game.press(/^Funds/);
  for (const report of ['Countries', 'Agency', 'Disease', 'Vaccine', 'Trust', 'News']) {
    await game.choose(report);
    await expectAccessible(page);
  }
});

test('a design keeps to its budget, and a friend sees only ranges @long', async ({ page }) => {
  await page.goto('#/containment');
  const game = controlsOf(page);
  await game.press('Design a disease');
  await page.getByLabel('Contagious').fill('5');
  await page.getByLabel('Deadly').press('ArrowRight');
  await expect(page.getByLabel('Deadly')).toHaveValue('2');

  await page.goto(String(readFixture('containment.disease.v1.link')).trim());
  await expect(page.getByRole('heading', { name: 'Velvet Cough' })).toBeVisible();
  await game.press('Play');
  await game.press(/^Dead/);
  await expect(page.getByRole('dialog')).toContainText(/0% studied.*\d\.\d–\d\.\d/);
});
