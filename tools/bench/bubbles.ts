import type { Page } from 'playwright-core';
import { range } from '../../src/engine/numbers';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { wordedRules as rules } from '../../src/games/bubbles/words';
import { atLeast, type Figure } from './figure';
import { frameRate, openRun } from './page';

/** A full dish of bombs under one row of colour: every bomb sets off the next. */
export async function benchBubbles(page: Page, baseUrl: string): Promise<Figure[]> {
  const board = range(13).map((row) => (row === 0 ? '1' : 'B').repeat(row % 2 ? 11 : 12));
  await openRun(
    page,
    baseUrl,
    rules,
    startRun(rules, 'bench', parse(rules.schemas.setup, { board }, 'setup')),
  );
  await page.waitForTimeout(1000);
  await page.keyboard.press('Space');
  const { fps } = await frameRate(page, 3);
  await page.getByRole('region', { name: 'Result' }).waitFor();
  return [atLeast('Bubbles during its longest chain', fps, 55, 'fps')];
}
