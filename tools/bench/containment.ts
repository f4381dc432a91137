import type { Page } from 'playwright-core';
import { BOTS } from '../../src/games/containment/bots';
import { DILEMMA_IDS } from '../../src/games/containment/data/dilemmas';
import { wordedRules } from '../../src/games/containment/words';
import { play } from '../containment/play';
import { atLeast, type Figure } from './figure';
import { frameRate, openRun } from './page';

/** At top speed, with cases in nearly every country and no dilemma left to stop the clock. */
export async function benchContainment(page: Page, baseUrl: string): Promise<Figure[]> {
  const run = play('bench', { disease: 'covid-19', sandbox: true }, BOTS.late, 100);
  run.state.dilemmas = { asked: DILEMMA_IDS, isOpen: false, since: 0 };
  await openRun(page, baseUrl, wordedRules, run);
  await page.getByRole('radio', { name: 'World' }).click();
  await page.keyboard.press('Digit4');
  await page.waitForTimeout(3000);
  const { fps } = await frameRate(page, 6);
  return [atLeast('Containment at top speed', fps, 55, 'fps')];
}
