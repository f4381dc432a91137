import { fileURLToPath } from 'node:url';
import { packLink, readLink } from '../../src/formats/link';
import { readFixture, recordedRun } from '../../tests/fixtureFiles';
import { expect, expectAccessible, GAMES, test } from '../support';
import { button, fromMenu, importFile, onDisk } from './support';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const linkIn = (name) => String(readFixture(`${name}.v1.link`)).trim();

for (const id of GAMES) {
  test(`a link to a run of ${id} replays exactly, and plays on from the middle @firefox`, async ({
    page,
  }) => {
    const { link, hash } = recordedRun(id);
    await page.goto(link);
    await expect(page.getByLabel('Fingerprint')).toHaveText(hash);
    await expect(timeline(page)).not.toHaveValue('0');
    await timeline(page).fill(String(Math.floor((await timeline(page).getAttribute('max')) / 2)));
    // An adaptation may be on offer on that day.
    await page.addLocatorHandler(page.getByRole('dialog', { name: 'Adapt' }), () =>
      page.keyboard.press('Escape'),
    );
    await button(page, 'Play from here').click();
    await fromMenu(page, 'Share');
    await expect(page.getByRole('dialog')).toContainText(/In progress.*rewound/);
    expect(await onDisk(page, `${id}/autosave/own`)).toBeUndefined();
  });
}

test('an imported Plague run is a time-lapse, and sets no record @long', async ({ page }) => {
  await page.goto('#/saves');
  await importFile(page, fileURLToPath(recordedRun('plague').file));
  await button(page, 'Import').click();
  await page.getByRole('button', { name: /^Open Grey Lung/ }).click();
  await button(page, 'Replay').click();
  await timeline(page).fill('200');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'Day 201' })).toBeVisible();
  await expect(page.getByLabel('The world on day 201')).toBeVisible();
  await expectAccessible(page);
  expect(await onDisk(page, 'plague/records/')).toBeUndefined();
});

test('a level and a scenario open by link, to keep or to play @long', async ({ page }) => {
  await page.goto(linkIn('bubbles.level'));
  await button(page, 'Keep it').click();
  await button(page, 'Import').click();
  await button(page, 'Play').click();
  await expect(page.getByRole('banner')).toContainText('Butterfly 🦋');

  await fromMenu(page, 'Saves and backups');
  await expect(button(page, 'Copy link to Butterfly 🦋')).toBeVisible();
  await button(page, 'Open a link').click();
  await page
    .getByLabel('Paste the link')
    .fill(`https://elsewhere.example/${linkIn('plague.scenario')}.`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Long winter' })).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByRole('complementary', { name: 'Side game' })).toBeVisible();
});

test('a link whose moves were edited is refused', async ({ page }) => {
  const envelope = readLink(recordedRun('hivolts').link);
  envelope.data.log.pop();
  await page.goto(`#${packLink(JSON.stringify(envelope))}`);
  await expect(page.getByRole('alert')).toContainText('do not lead to the result');
  await expectAccessible(page);
});
