import { HALF_DONE as containment } from './containment/halfDone';
import { HALF_DONE as shell } from './keeping/halfDone';
import { look } from './language/look';
import { reloadIn } from './language/speaking';
import { HALF_DONE as plague } from './plague/halfDone';
import { HALF_DONE as small } from './smallHalfDone';
import { test } from './support';

const typedOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('input:not([type=radio])')]
      .map(({ value }) => value)
      .filter(Boolean),
  );

async function expectOnlyMessages(page) {
  const typed = await typedOn(page);
  // It has no Latin letters, and the longest words.
  await reloadIn(page, 'ru');
  await look(page, 'ru', [...typed, 'Two homes', 'From a friend']);
}

// Getting to a screen takes longer than either check, so one visit serves both where it can.
for (const [place, jobs] of Object.entries({ shell, small, plague, containment })) {
  for (const { name, begin, finish, belongsToTab } of jobs) {
    test(`${place}: ${name} can be finished after a reload @long`, async ({ page }) => {
      await begin(page);
      if (!belongsToTab) await expectOnlyMessages(page);
      await reloadIn(page, 'en');
      await finish(page);
    });
    if (belongsToTab)
      test(`${place}: ${name} has no words but messages @long`, async ({ page }) => {
        await begin(page);
        await expectOnlyMessages(page);
      });
  }
}
