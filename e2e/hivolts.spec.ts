import { startRun } from '../src/engine/run';
import { wordedRules as rules } from '../src/games/hivolts/words';
import { columnOf, rowOf, stepFrom } from '../src/games/hivolts/rules/board';
import { solve } from '../src/games/hivolts/rules/solve';
import { expect, expectAccessible, SIZES, test } from './support';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scoreboard = (page) => page.getByRole('region', { name: 'Scoreboard' });

async function dealPuzzle(page, seed) {
  await page.goto(`#/hivolts?seed=${seed}`);
  await button(page, 'Play').click();
  await expect(scoreboard(page)).toContainText('Mhos left12');
  const { state } = startRun(rules, seed, { mode: 'puzzle', grade: 'easy' });
  return { player: state.position.player, win: solve(state) };
}

test('wins by keys typed faster than the animation, across a reload @firefox', async ({ page }) => {
  const { win } = await dealPuzzle(page, 'keys');
  await page.keyboard.type(win.slice(0, 2).join(''));
  await expect(page.getByRole('status')).toContainText('Move 2: row');
  await expectAccessible(page);
  await page.reload();
  await expect(scoreboard(page)).toContainText('Moves2');
  await page.keyboard.type(win.slice(2).join(''));
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(scoreboard(page)).toContainText('Streak1');
  await expectAccessible(page);
  await button(page, 'Next board').click({ trial: true });
  await page.keyboard.press('Enter');
  await expect(scoreboard(page)).toContainText('Moves0');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: SIZES.phone });

  test('wins by tapping cells, after a hint', async ({ page }) => {
    const { player, win } = await dealPuzzle(page, 'touch');
    await button(page, 'Hint').tap();
    await expect(page.getByRole('status')).toContainText(`(${win[0].toUpperCase()})`);
    const { x, y, width } = await page.locator('main svg').first().boundingBox();
    const along = (line) => ((line + 0.5) * width) / 12;
    let cell = player;
    for (const [index, key] of win.entries()) {
      cell = stepFrom(cell, key);
      await page.touchscreen.tap(x + along(columnOf(cell)), y + along(rowOf(cell)));
      await expect(scoreboard(page)).toContainText(`Moves${index + 1}`);
    }
    await expect(page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
  });
});

test('explains a bad board, then loses a good one to a fence and to a mho @long', async ({
  page,
}) => {
  const rows = ['############', '#@.M.......#', ...Array(9).fill('#..........#'), '############'];
  await page.goto('#/hivolts');
  await expect(button(page, 'Play')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Type a board').click();
  await page.getByLabel('Rows').fill(rows.with(3, '#..#').join('\n'));
  await button(page, 'Play this board').click();
  await expect(page.getByRole('alert')).toContainText('row 4 has 4 cells');
  await expectAccessible(page);
  await page.getByLabel('Rows').fill(rows.join('\n'));
  await button(page, 'Play this board').click();

  await expect(page.getByRole('row').nth(1)).toContainText('fenceyouemptymho');
  await page.getByRole('switch').click();
  await button(page, 'up, fatal').click();
  await expect(page.getByRole('heading', { name: 'Electrocuted' })).toBeVisible();
  await page.keyboard.press('r');
  await page.keyboard.press('Numpad6');
  await expect(page.getByRole('status')).toContainText('A mho reached you');
  await button(page, 'Undo').click();
  await expect(scoreboard(page)).toContainText('Moves0');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('How mhos think');
  await expectAccessible(page);
});

test('the board and every control stay on screen through a rotation', async ({ page }) => {
  const { win } = await dealPuzzle(page, 'keys');
  await page.keyboard.press(win[0]);
  for (const { width, height } of [SIZES.phone, SIZES.tablet]) {
    for (const size of [
      { width, height },
      { width: height, height: width },
    ]) {
      await page.setViewportSize(size);
      const parts = [page.locator('main svg').first(), page.getByRole('switch')];
      for (const part of [...parts, button(page, 'down-right'), button(page, 'Credits')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  await expect(scoreboard(page)).toContainText('Moves1');
});
