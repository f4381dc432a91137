import type { Page } from 'playwright-core';
import { BOTS } from '../../src/games/containment/bots';
import { withOnlyCrises } from '../../src/games/containment/rules/story/crises';
import { wordedRules } from '../../src/games/containment/words';
import { play } from '../containment/play';
import { atLeast, type Figure } from './figure';
import { frameRate, openRun } from './page';

/** At top speed, with cases in nearly every country and no crisis left to slow the clock. */
export async function benchContainment(page: Page, baseUrl: string): Promise<Figure[]> {
  const run = play('bench', { disease: 'covid-19', sandbox: true }, BOTS.late, 120);
  run.state = withOnlyCrises(run.state, []);
  // Nor may the doses come, and ask who is first.
  run.state.agency.vaccine.funding = 0;
  await openRun(page, baseUrl, wordedRules, run);
  await page.getByText('Why? What next?').click();
  await page.keyboard.press('Digit4');
  await page.waitForTimeout(3000);
  const { fps } = await frameRate(page, 6);
  return [atLeast('Containment at top speed', fps, 55, 'fps')];
}
