import { readFixture } from '../../tests/fixtureFiles';
import { importFile } from '../keeping/support';
import { expect, expectAccessible, SIZES, test } from '../support';
import { duelControlsOf } from './duelControls';

test('a whole duel goes by link between two profiles, through a reload and stale links @long', async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  const friend = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  const [disease, agency] = [page, friend].map((one) => duelControlsOf(one));
  await disease.begin('by-link', 'By link', 'The disease');
  await disease.design();
  await disease.press(/^Gathering/);
  await page.reload();
  await expect(page.getByText('Gathering in India.')).toBeVisible();
  const first = await disease.playTurn();
  await expectAccessible(page);

  await page.goto(first);
  await expect(page.getByRole('heading', { name: 'You sent this link' })).toBeVisible();
  await page.goto('#/');
  await expect(page.getByRole('navigation', { name: 'Duels in hand' })).toContainText(
    'round 1: their turn',
  );

  await friend.goto(first);
  await agency.press('Take this seat');
  await agency.press('Distancing 1');
  await agency.press(/^Set the policy/);
  await agency.press('Commit');
  await agency.press('Plan round 2');
  await expect(agency.button(/^Tickets on sale, in India/)).toBeVisible();
  let link = await agency.playTurn();
  await friend.goto(first);
  await expect(
    friend.getByRole('heading', { name: 'You have opened this link before' }),
  ).toBeVisible();

  for (let turn = 0; link; turn++) {
    const [seat, itsPage] = turn % 2 ? [agency, friend] : [disease, page];
    await itsPage.goto(link);
    link = await seat.playTurn();
    if (turn !== 1) continue;
    await friend.goto(first);
    await expect(friend.getByRole('heading', { name: 'This link is an old one' })).toBeVisible();
    await agency.press('Open the duel');
    await expect(agency.link).toHaveValue(link);
  }

  const [ended, waiting] = (await disease.ending.isVisible()) ? [page, friend] : [friend, page];
  await ended.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await ended.bringToFront();
  await duelControlsOf(ended).press('Copy the link to the ending');
  const last = await ended.evaluate(() => navigator.clipboard.readText());
  expect(last.length).toBeLessThanOrEqual(4000);
  await waiting.goto(last);
  for (const seat of [disease, agency]) await expect(seat.ending).toHaveText('The disease wins');
  await disease.press(/^Rematch/);
  await expect(page.getByText('It is the disease’s turn.')).toBeVisible();
  await friend.context().close();
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: SIZES.tablet });

  test('a whole duel is played behind a cover that no double tap, Back or reload lifts @long', async ({
    page,
  }) => {
    test.slow();
    const duel = duelControlsOf(page, 'tap');
    await duel.begin('covered', 'This device');
    await duel.lift();
    await duel.design();
    await duel.press(/^Gathering/);
    await duel.press('Commit');

    const cover = page.getByRole('heading', { name: 'Pass it to the agency' });
    await expectAccessible(page);
    for (const control of [duel.button('Lift the cover'), page.getByRole('switch')]) {
      const { x, y } = await control.boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 10, y + 10);
    }
    await expect(cover).toBeVisible();
    await page.goBack();
    // Back takes a second step, over the entry of the closed dialog, and Forward would race with it.
    await expect(page.getByRole('heading', { name: 'Patient Zero' })).toBeVisible();
    await page.goForward();
    await expect(cover).toBeVisible();
    await page.reload();
    await duel.lift();
    await expect(page.getByRole('main')).not.toContainText(/Gathering|Tickets|DNA/);
    await page.reload();
    await expect(cover).toBeVisible();

    while (!(await duel.ending.isVisible())) {
      await duel.lift();
      await duel.playTurn();
    }
    await page.getByRole('slider').fill('1');
    await expect(page.getByRole('main')).toContainText('Gathering in India: it landed.');
    await expectAccessible(page);
  });
});

test('the computer takes the other seat, and a first duel has a guide', async ({ page }) => {
  const duel = duelControlsOf(page);
  await duel.begin('computer', 'The computer', 'The agency');
  await expect(page.getByRole('region', { name: 'Guide' })).toContainText('Set a policy');
  await duel.press('Commit');
  await expect(page.getByRole('main')).toContainText(/new clue/);
  await duel.press('Plan round 2');
  await expect(page.getByRole('region', { name: 'Guide' })).toContainText('clues');
  await expectAccessible(page);
});

test('a finished game of Plague offers its disease to be stopped @long', async ({ page }) => {
  const duel = duelControlsOf(page);
  await page.goto('#/saves');
  await importFile(page, {
    name: 'won.json',
    mimeType: 'application/json',
    buffer: readFixture('plague.run.v1.json'),
  });
  await duel.press(/^Import$/);
  await duel.press(/^Open Grey Lung/);
  await duel.press('Now stop it');
  await expect(page.getByRole('heading', { name: 'Can you stop Grey Lung?' })).toBeVisible();
  await expectAccessible(page);
  await duel.press(/^Play$/);
  await expect(duel.button(/^Grey Lung.*Growing in/)).toBeVisible();
});
