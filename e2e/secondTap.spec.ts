import { controlsOf } from './containment/controls';
import { button, expectMoves, playHivolts, WIN } from './keeping/support';
import { expect, SIZES, test } from './support';

test.use({ hasTouch: true });

/**
 * Taps a control, and the same spot again once `newcomer` shows. The page's animations are held
 * meanwhile, so that the taps are a double tap however slow the machine is.
 */
async function tapTwice(page, control, newcomer) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await newcomer.waitFor();
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await page.evaluate(() => document.body.animate(null, 600).finished.then(() => {}));
}

for (const size of ['tablet', 'phone']) {
  test.describe(`on a ${size}, a second tap does nothing after`, () => {
    test.use({ viewport: SIZES[size] });

    test('Play in Hivolts @long', async ({ page }) => {
      await page.goto('#/hivolts?seed=a');
      await tapTwice(page, button(page, 'Play'), button(page, 'Undo'));
      await expectMoves(page, 0);
    });

    test('Next board in Hivolts @long', async ({ page }) => {
      await playHivolts(page, WIN.length);
      await tapTwice(page, button(page, 'Next board'), button(page, 'Undo'));
      await expectMoves(page, 0);
    });

    test("Response's Try again @long", async ({ page }) => {
      await page.goto('#/response?seed=b');
      await page.getByRole('radio', { name: 'Classic' }).check();
      await button(page, 'Start').tap();
      while (!(await page.getByRole('dialog').isVisible())) {
        await button(page, 'End turn').tap();
        await page.keyboard.press('Escape');
        await expect(button(page, 'Skip')).toBeHidden();
      }
      const turn = page.getByRole('region', { name: 'Turn' });
      await tapTwice(page, button(page, 'Try again'), turn.getByText('4 of 4 actions'));
      await expect(page.getByRole('banner')).toContainText('Turn1');
      await expect(turn).toContainText('4 of 4 actions');
    });

    test('a level in Bubbles', async ({ page }) => {
      await page.goto('#/bubbles');
      const progress = page.getByRole('region', { name: 'Progress' });
      const level = size === 'phone' ? /^First culture/ : /^Loose ends/;
      await tapTwice(page, page.getByRole('button', { name: level }), progress);
      await expect(progress).toContainText('Shots0');
    });

    test("Containment's Set the policy @long", async ({ page }) => {
      const game = controlsOf(page, 'tap');
      await game.begin('a');
      await game.press('Skip guide');
      await game.press('Test and trace 1');
      await tapTwice(page, game.button('Set the policy'), game.button(/^Send a team/));
      await expect(game.button(/^A team reaches/)).toBeHidden();
    });

    test("Outbreak's Start and odds @long", async ({ page }) => {
      await page.clock.install({ time: 0 });
      await page.goto('#/outbreak');
      await button(page, 'Start').waitFor();
      await page.clock.pauseAt(60_000);
      await tapTwice(page, button(page, 'Start'), button(page, 'Pause'));
      await button(page, 'Pause').tap();
      await page.clock.resume();
      await page.getByRole('radio', { name: 'Odds' }).check();
      await tapTwice(page, button(page, 'Work out the odds'), page.getByRole('meter').first());
      await expect(page.getByText(/^(\d+) of \1 runs/)).toBeVisible({ timeout: 90_000 });
    });
  });
}
