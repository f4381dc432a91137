import type { Page } from 'playwright-core';
import { range } from '../../src/engine/numbers';
import { parse } from '../../src/engine/parse';
import { playUntil, startRun } from '../../src/engine/run';
import { wordedRules as rules } from '../../src/games/outbreak/words';
import type { Figure } from './figure';

type Size = [width: number, height: number];

const LEAST_STEPS_A_SECOND = 30;
const MOST_COST_OF_TENFOLD = 13;
/** Long enough for people to fill the field, which is when a step costs most. */
const TURNS_DRAWN = 200;
const TURNS_TIMED = 10;
const ROUNDS = 5;

async function openClassic(page: Page, baseUrl: string, [width, height]: Size) {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  await page.goto(`${baseUrl}#/outbreak`);
  await press('Presets');
  await press(/^Classic/);
  await page.getByRole('radio', { name: 'Field' }).check();
  for (const [label, cells] of Object.entries({ Width: width, Height: height })) {
    await page.getByLabel(label).fill(String(cells));
    await page.keyboard.press('Enter');
  }
  await page.getByRole('img', { name: `A ${width} by ${height} field` }).waitFor();
  await page.getByRole('radio', { name: 'Watch' }).check();
  await page.getByLabel('Speed').press('End');
}

/** Plays at top speed as a player would, reading the turn off the screen at each frame. */
async function drawnSpeed(page: Page, baseUrl: string): Promise<Figure> {
  await openClassic(page, baseUrl, [400, 300]);
  await page.getByRole('button', { name: 'Start' }).click();
  const turnCounter = page.getByRole('group', { name: 'Counts' }).locator('strong').last();
  const { turns, frames, seconds } = await turnCounter.evaluate(async (counter, lastTurn) => {
    const [began, firstTurn] = [performance.now(), Number(counter.textContent)];
    let [turn, frames] = [firstTurn, 0];
    while (turn < lastTurn && !document.querySelector('[aria-label=Result]')) {
      await new Promise(requestAnimationFrame);
      if (Number(counter.textContent) > turn) frames++;
      turn = Number(counter.textContent);
    }
    return { turns: turn - firstTurn, frames, seconds: (performance.now() - began) / 1000 };
  }, TURNS_DRAWN);
  return {
    measure: 'Outbreak, 400×300 Classic in the browser, drawing included',
    value: `${(turns / seconds).toFixed(1)} steps a second, in ${(frames / seconds).toFixed(1)} frames`,
    target: `${LEAST_STEPS_A_SECOND} steps or more`,
    holds: turns / seconds >= LEAST_STEPS_A_SECOND,
  };
}

function msAStep([width, height]: Size): number {
  const run = startRun(rules, 'bench', parse(rules.schemas.setup, { width, height }, 'setup'));
  const began = performance.now();
  const { ticks } = playUntil(rules, run, TURNS_TIMED);
  return (performance.now() - began) / ticks;
}

/** The best of several rounds, taken in turns, so that a busy moment spoils neither size. */
function costOfTenfold(small: Size, large: Size): Figure {
  const rounds = range(ROUNDS).map(() => [small, large].map(msAStep));
  const [less, more] = [0, 1].map((size) => Math.min(...rounds.map((round) => round[size])));
  return {
    measure: `Outbreak, a step of ${large.join('×')} against ${small.join('×')}, in Node`,
    value: `${(more / less).toFixed(1)} times (${more.toFixed(2)} ms against ${less.toFixed(2)} ms)`,
    target: `${MOST_COST_OF_TENFOLD} times or less`,
    holds: more / less <= MOST_COST_OF_TENFOLD,
  };
}

export async function benchOutbreak(page: Page, baseUrl: string): Promise<Figure[]> {
  const scaling = [costOfTenfold([120, 100], [400, 300]), costOfTenfold([400, 250], [1000, 1000])];
  return [await drawnSpeed(page, baseUrl), ...scaling];
}
