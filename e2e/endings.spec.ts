import { playBot } from '../src/engine/bot';
import { BOTS } from '../src/games/containment/bots';
import { wordedRules } from '../src/games/containment/words';
import plague from '../src/games/plague/headless';
import { newRun } from '../src/shell/newRuns';
import { readFixture } from '../tests/fixtureFiles';
import { openRun } from '../tools/bench/page';
import { play } from '../tools/containment/play';
import { controlsOf } from './containment/controls';
import { importFile } from './keeping/support';
import { expect, expectAccessible, test } from './support';

const button = (page, name) => page.getByRole('button', { name }).first();
const lessons = (page) => page.getByRole('region', { name: 'What turned it' });

/** Without the fades, or a line's contrast would be measured half way in. */
async function expectSceneAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expectAccessible(page);
}

function plagueUntil(lastDay?) {
  const opening = newRun(
    plague.rules,
    { edition: 3, origin: 'IND', difficulty: 'casual' },
    'endings',
  );
  return playBot(plague.rules, opening, plague.bots.adaptive, lastDay);
}

/** Paused in its last days, with nothing left to decide. */
async function openLastDays(page, baseURL) {
  const run = plagueUntil(plagueUntil().ticks - 6);
  // Left paused, or it would hurry to its end.

  await page.addInitScript(
    (seed) => localStorage.setItem('patient-zero/paused/plague/autosave/own', JSON.stringify(seed)),
    run.seed,
  );
  await openRun(page, baseURL, plague.rules, run);
}

test('extinction names the last city before any figure, and then what turned it @long', async ({
  page,
  baseURL,
}) => {
  await openLastDays(page, baseURL);
  await button(page, 'Skip to the end').click();
  await expect(page.getByRole('heading', { name: 'One by one' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/\d/);
  await expectSceneAccessible(page);

  await expect(page.getByRole('heading', { name: /^The last to go is in .+, in / })).toBeVisible();

  await expect(lessons(page)).toContainText(/Day \d+\. .*the same moves/, { timeout: 60_000 });
  await expectAccessible(page);
  const back = lessons(page).getByRole('button').last();
  const [day] = /\d+/.exec(await back.getAttribute('aria-label'));
  await back.click();
  await expect(page.getByRole('timer')).toHaveText(`Day ${day}`);
});

test('with reduced motion it is one picture, and New world keeps the choices @long', async ({
  page,
  baseURL,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLastDays(page, baseURL);
  await button(page, 'Skip to the end').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^The last to go/, {
    timeout: 5000,
  });
  await page.keyboard.press('Escape');
  await button(page, 'New world').click();
  await expect(page.getByRole('region', { name: 'This world' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Casual' })).toBeChecked();
  await button(page, 'Begin in India').click();
  await expect(button(page, 'Normal speed')).toHaveAttribute('aria-pressed', 'true');
});

test('a settled race can be skipped to its dawn @long', async ({ page, baseURL }) => {
  const played = (lastDay?) => play('morning', {}, BOTS.planner, lastDay);
  await openRun(page, baseURL, wordedRules, played(played().ticks - 15));
  await button(page, 'Skip to the end').click();
  await expect(page.getByRole('heading', { name: /^Morning/ })).toBeVisible();
  await expectSceneAccessible(page);

  await button(page, 'Skip').click();
  await expect(controlsOf(page).result).toBeVisible();
});

test('a loss says when the money ran out, and shows how it could be won @long', async ({
  page,
  baseURL,
}) => {
  const spendthrift = () => {
    const commands = [{ type: 'order', to: 'world', levels: { tracing: 3, distancing: 3 } }];
    return () => commands.shift();
  };
  await openRun(page, baseURL, wordedRules, play('endings', { difficulty: 'easy' }, spendthrift));
  await expect(page.getByRole('dialog')).toContainText(/funds first ran out on day \d+/, {
    timeout: 60_000,
  });
  await button(page, 'Watch how it could be won').click();
  await expect(page.getByRole('main')).toContainText(/Day \d+: /);
  await page.goBack();
  await button(page, 'Same world').click();
  await expect(page.getByRole('timer')).toHaveText('Day 0');
});

test('Home’s goal starts its game, and moves on with the records', async ({ page }) => {
  await page.goto('#/');
  const goal = page.getByRole('region', { name: 'Next goal' });
  await expect(goal).toContainText('Win a game of Plague');
  await page.goto('#/saves');
  for (const name of ['plague.records.v2.json', 'containment.records.v2.json']) {
    await importFile(page, { name, mimeType: 'application/json', buffer: readFixture(name) });
    await button(page, /^Import$/).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.goto('#/');
  await expect(page.getByRole('region', { name: 'Containment' })).toContainText('Won on easy');
  await expect(goal).toContainText('Campaign, step 1');
  await goal.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Door to door' })).toBeVisible();
  await button(page, 'Scenarios').click();
  await expect(page.locator('[aria-current=step]')).toContainText('Teaches: Crossing borders');
  await expectAccessible(page);
});

test('a daily opens with a target, and its finish joins the streak and the calendar @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  await page.clock.install({ time: Date.UTC(2027, 0, 5, 12) });
  await page.goto('#/containment/daily');
  await expect(page.getByRole('dialog')).toContainText('Your target');
  await expectAccessible(page);
  for (const name of ['Begin', 'Skip guide']) await game.press(name);
  await game.waitFor(game.result);
  await page.goto('#/');
  await game.press('Streak: 1 day');
  await expect(game.button('5 January: lost')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/Containment\s*Lost/);
  await expectAccessible(page);
});
