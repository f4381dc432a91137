import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { BOTS } from '../../src/games/plague/bots';
import { rules } from '../../src/games/plague/rules';
import { scoreOf } from '../../src/games/plague/rules/ending/score';
import { expect, expectAccessible, test } from '../support';
import { controlsOf } from './controls';

test.describe.configure({ timeout: 300_000 });

/** A person looks up every few days, pops the oldest bubbles first, and then shops. */
const GLANCE_DAYS = 12;
const everyFewDays = (bot) => (random) => {
  const strategy = bot({ ...random, chance: () => false });
  return (state) => (state.world.day % GLANCE_DAYS === 0 ? strategy(state) : undefined);
};

/** Plans a bot's game without a browser, then makes each of its moves on the real controls. */
async function playAs(bot, game, seed, setup) {
  const first = startRun(rules, seed, parse(rules.schemas.setup, setup, 'setup'));
  const plan = playBot(rules, first, everyFewDays(bot));
  await game.topSpeed();
  for (let day = 0; day < plan.ticks; day += GLANCE_DAYS) {
    const commands = plan.log.filter(({ tick }) => tick === day).map(({ command }) => command);
    const trades = commands.filter(({ type }) => type !== 'pop');
    for (let pops = commands.length - trades.length; pops > 0; pops--)
      await game.press(/^Bubble over/);
    if (trades.length > 0) await game.trade(...trades);
    await game.wait(GLANCE_DAYS);
  }
  return plan;
}

test('a whole game is won by popping bubbles and evolving, and sets a record @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  await game.begin({ isClassic: true, seed: 'win', difficulty: 'Casual' });
  const plan = await playAs(BOTS.stealth, game, 'win', { origin: 'IND', difficulty: 'casual' });

  const result = await game.waitForEnding();
  await expect(result).toContainText('Victory: humanity is extinct');
  await expect(result).toContainText(scoreOf(plan.state).total.toLocaleString('en-US'));
  await expect(result).toContainText('A personal best');
  await game.press('New world');
  await game.press(/^More/);
  await expect(page.getByRole('switch', { name: /^Classic rules/ })).toBeChecked();

  await game.press('Records');
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: 'Peace and quiet' })
      .getByLabel('Earned', { exact: true }),
  ).toBeVisible();
});

test('a loud disease that is left alone loses to the cure, which spreads over the map @firefox @long', async ({
  page,
}) => {
  const game = controlsOf(page);
  await game.begin({ isClassic: true, difficulty: 'Extreme' });
  await game.pressSecretSpot();
  await game.press(/^Take/);
  const loud = [
    'coughing',
    'sneezing',
    'rash',
    'sweating',
    'skin-lesions',
    'air-1',
    'air-2',
    'water-1',
    'water-2',
    'bioaerosol',
  ];
  await game.trade(...loud.map((trait) => ({ type: 'evolve', trait })));
  await game.topSpeed();

  const epilogue = page.getByText('The cure is ready');
  for (let wait = 0; wait < 100 && !(await epilogue.isVisible()); wait++) await game.wait(12);
  await page.clock.runFor(1200);
  await expect(page.locator('path[data-country=NOR]')).toHaveAttribute('fill', '#2f86b5');
  const result = await game.waitForEnding();
  await expect(result).toContainText('Defeat: the cure is out');
  await expect(result).toContainText('marked as cheated');
  await expect(result).not.toContainText('personal best');
  await page.clock.resume();
  await expectAccessible(page);
});

test('a disease that kills too early burns out, played by keyboard alone @firefox @long', async ({
  page,
}) => {
  const game = controlsOf(page, 'keyboard');
  await game.begin({ isClassic: true, seed: 'burn', country: 'Tuvalu' });
  await playAs(BOTS.rush, game, 'burn', { origin: 'TUV' });
  await expect(await game.waitForEnding()).toContainText('Defeat: burnt out');
});
