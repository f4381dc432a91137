import { expect, expectAccessible, SIZES, test } from '../support';
import { button, expectMoves, fromMenu, onDisk, playHivolts, solutionOf, WIN } from './support';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a rewind keeps the original, is marked, and sets no record @long', async ({ page }) => {
  await playHivolts(page, 3);
  await fromMenu(page, 'Rewind');
  await timeline(page).fill('1');
  await expect(page.getByRole('heading', { name: /move 1$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play from here').click();
  await expectMoves(page, 1);
  await page.keyboard.type(WIN.slice(1).join(''));
  await expect(button(page, 'Next board')).toBeVisible();
  await fromMenu(page, 'Saves and backups');
  const rows = page.getByRole('listitem');
  await expect(rows.filter({ hasText: 'Your game' })).toContainText(/Won.*rewound/);
  await expect(rows.filter({ hasText: 'In progress' })).toContainText('move 3');
  expect(JSON.parse(await onDisk(page, 'hivolts/records/')).data.tallies.easy.wins).toBe(0);
});

test('links open in a fresh profile, and leave its own game alone @long', async ({
  page,
  browser,
}) => {
  await playHivolts(page, WIN.length);
  await button(page, 'Share').click();
  await expectAccessible(page);
  await button(page.getByRole('region', { name: 'Link to this run' }), 'Copy link').click();
  const runLink = await copied(page);
  const challenge = await page.getByRole('textbox', { name: 'Link to a challenge' }).inputValue();
  await button(page, 'Close').click();
  await button(page, 'Replay').click();
  const fingerprint = await page.getByLabel('Fingerprint').textContent();

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(`${runLink.slice(0, -50)}%0A${runLink.slice(-50)}.`);
  await expect(friend.getByLabel('Fingerprint')).toHaveText(fingerprint);
  await friend.goto(runLink.slice(0, -50));
  await expect(friend.getByRole('alert')).toContainText('cut short');

  await playHivolts(friend, 1);
  await friend.goto(challenge);
  await expect(friend.getByRole('heading', { name: /Hivolts: beat \d+ points/ })).toBeVisible();
  await expectAccessible(friend);
  await button(friend, 'Play the same setup').click();
  await expectMoves(friend, 0);
  await friend.keyboard.type(WIN.join(''));
  await expect(friend.getByText(/^You matched/)).toBeVisible();
  await button(friend, 'Your own game').click();
  await expectMoves(friend, 1);
  await friend.context().close();
});

test('the daily challenge follows the UTC date, and gives a result to paste @long', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T23:30:00-05:00');
  await playHivolts(page, 1);
  await fromMenu(page, 'Home');
  const dailies = page.getByRole('region', { name: 'Today’s challenges' });
  await dailies.getByRole('link', { name: /Hivolts/ }).click();
  await expectMoves(page, 0);
  await page.keyboard.type(solutionOf('daily-2027-03-02', 'medium').join(''));
  await button(page, 'Copy result').click();
  expect(await copied(page)).toMatch(/^Patient Zero daily · Hivolts · 2027-03-02\nWon, \d+ points/);
  await button(page, 'Your own game').click();
  await expectMoves(page, 1);
  await fromMenu(page, 'Home');
  await expect(dailies).toContainText('Won');

  await page.clock.setFixedTime('2027-03-03T00:00:01Z');
  await page.reload();
  await dailies.getByRole('link', { name: 'Hivolts Not played yet' }).click();
  await expectMoves(page, 0);
});

test('each daily challenge starts, and is saved @long', async ({ page }) => {
  for (const title of ['Plague', 'Response', 'Hivolts', 'Bubbles']) {
    await page.goto('#/');
    await page.getByRole('link', { name: `${title} Not played yet` }).click();
    if (title === 'Plague') await button(page, 'Begin').click();
    await fromMenu(page, 'Home');
    await expect(page.getByRole('link', { name: `${title} Under way` })).toBeVisible();
  }
});

test('the home screen loads no game, and fits all but a phone', async ({ page }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Play Plague' })).toBeVisible();
  await expectAccessible(page);
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    const overflow = await page
      .getByRole('main')
      .evaluate((main) => [
        main.scrollWidth > main.clientWidth,
        main.scrollHeight > main.clientHeight,
      ]);
    expect(overflow, name).toEqual([false, name === 'phone']);
  }
  expect(scripts.join()).not.toMatch(/plague|response|outbreak|hivolts|bubbles|GameHost/);
});
