import { LESSONS } from '../../src/games/containment/lab/lessons/lessons';
import { expect, expectAccessible, SIZES, test } from '../support';
import { clippedLabels } from './clipping';
import { expectFitAndTranslated, throughTabs } from './look';
import { SCREENS } from './screens';
import { reloadIn, TRANSLATED } from './speaking';

/** A folder for a picture of each screen, to read a language by. */
const { SHOTS, LANGUAGES = TRANSLATED.join() } = process.env;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [name, steps] of Object.entries(SCREENS))
  test(`${name} is whole, fits and is accessible in every language @long`, async ({ page }) => {
    test.setTimeout(300_000);
    for (const step of steps) await step(page);
    for (const language of LANGUAGES.split(',')) {
      await reloadIn(page, language);
      // It is played through before it shows.
      if (name === 'replay') await page.getByRole('slider').waitFor();
      for (const size of ['phone', 'tablet'])
        await test.step(`${language} on a ${size}`, async () => {
          await page.setViewportSize(SIZES[size]);
          await throughTabs(page, () => expectFitAndTranslated(page, language));
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/${language}/${name} ${size}.png` });
          await expectAccessible(page);
        });
    }
  });

test('a lesson’s title is whole on a phone on its side and on an upright tablet @long', async ({
  page,
}) => {
  for (const language of ['en', ...LANGUAGES.split(',')])
    for (let lesson = 1; lesson <= LESSONS.length; lesson++) {
      await page.goto(`?lang=${language}#/lab?lesson=${lesson}`);
      await page.getByRole('heading', { level: 1, name: String(lesson) }).waitFor();
      await page.evaluate(() => document.fonts.ready);
      for (const size of [{ width: 667, height: 375 }, SIZES.portrait]) {
        await page.setViewportSize(size);
        await expect
          .poll(() => page.evaluate(clippedLabels), `${language} at ${size.width}`)
          .toEqual([]);
      }
    }
});
