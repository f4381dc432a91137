import { expectAccessible, SIZES, test } from '../support';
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
