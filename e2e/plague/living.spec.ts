import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { BOTS } from '../../src/games/plague/bots';
import { rules } from '../../src/games/plague/rules';
import { isCertain } from '../../src/games/plague/rules/race';
import { scoreOf } from '../../src/games/plague/rules/score';
import { ADAPTATION_WORDS } from '../../src/games/plague/words/adaptations';
import { PLAY_WORDS } from '../../src/games/plague/words/plays';
import { expect, expectAccessible, SIZES, test } from '../support';
import { controlsOf } from './controls';

const plays = (page) => page.getByRole('group', { name: 'Plays' });

test.describe('by touch, on a phone', () => {
  test.use({ viewport: SIZES.phone, hasTouch: true });

  test('a play is aimed on the map with the clock stopped, and a variant is released', async ({
    page,
  }) => {
    const game = controlsOf(page, 'tap');
    await game.begin();
    await game.press(/^Carrier/);
    await page.locator('path[data-country=KAZ]').tap();
    await expect(game.aim.getByRole('button', { pressed: true })).toContainText('Kazakhstan');
    await expect(game.aim).toContainText('If it fails');
    await game.wait(5);
    expect([await game.day(), await game.dna()]).toEqual([0, 12]);
    await game.press(/^Send for 5 DNA/);
    await expect(plays(page)).toContainText('Carrier 6 days');

    await game.trade({ type: 'evolve', trait: 'nausea' }, { type: 'evolve', trait: 'anemia' });
    await expect(game.aim).toContainText('Where does Alpha arise?');
    await page.locator('path[data-country=SAU]').tap();
    await expect(game.aim).toContainText('You have no cases in Saudi Arabia.');
    await game.aimAt('IND');
    await game.wait(1);
    await game.press(/^India .* infected/);
    await expect(game.card).toContainText(/Alpha \d+% of cases/);
  });
});

test('a play is aimed and a variant released by keyboard, where Enter twice buys once @firefox', async ({
  page,
}) => {
  const game = controlsOf(page, 'keyboard');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await game.begin();
  await keys('a');
  const target = game.aim.getByRole('button', { pressed: true });
  const first = await target.textContent();
  await keys(']');
  await expect(target).not.toHaveText(first);
  await keys('Escape');
  await expect(game.aim).toBeHidden();
  await keys('a', 'Enter');
  await expect(plays(page)).toContainText('Carrier 6 days');

  await keys('e');
  await game.select('coughing');
  await game.button(/^Evolve for/).focus();
  await keys('Enter', 'Enter');
  await expect(game.button(/^Cough, owned/)).toBeVisible();
  await keys('e');
  await expect(game.button('Release Alpha')).toBeFocused();
  await keys('Enter', 'w');
  await expect(page.getByRole('dialog')).toContainText(/Alpha, India, day 0.*Gains Cough/);
});

test('the world that the start screen shows is the one that is played', async ({ page }) => {
  const game = controlsOf(page);
  await game.open('twists');
  await game.press('Deal another world');
  const names = await page
    .getByRole('region', { name: 'This world' })
    .locator('b')
    .allTextContents();
  await game.press(/^Begin/);
  await expect(page.getByRole('group', { name: 'This world' })).toHaveText(
    names.map((name) => name.slice(0, -1)).join(' · '),
  );
});

const GLANCE_DAYS = 8;

test('a whole game is won through the real controls @long', async ({ page }) => {
  test.setTimeout(400_000);
  const setup = parse(rules.schemas.setup, { edition: 2, origin: 'IND', difficulty: 'casual' }, '');
  const game = controlsOf(page);
  const glancing = (random) => {
    const strategy = BOTS.adaptive(random);
    return (state) => {
      const [adaptation] = state.adaptations.offer;
      // The screen hurries through a certain win, and an offer opens a dialog that is answered at once.
      if (isCertain(state)) return undefined;
      if (adaptation) return { type: 'adapt', adaptation };
      return state.world.day % GLANCE_DAYS === 0 ? strategy(state) : undefined;
    };
  };
  const plan = playBot(rules, startRun(rules, 'living', setup), glancing);

  async function make(command) {
    const { type, trait, country, adaptation } = command;
    if (type === 'pop') return page.keyboard.press('b');
    if (type === 'adapt') return game.press(new RegExp(`^${ADAPTATION_WORDS[adaptation].name}`));
    if (!trait) {
      await plays(page).getByRole('button', { name: PLAY_WORDS[type].name }).click();
      return game.aimAt(country);
    }
    await game.trade(command);
    // Left alone, it arises where the app suggests, as it does for the bot.
    if (await game.aim.isVisible()) await game.press('Stop aiming');
  }

  await game.begin({ seed: 'living', difficulty: 'Casual' });
  await game.topSpeed();
  let day = 0;
  for (const { tick, command } of plan.log) {
    if (tick > day) await game.wait(tick - day);
    day = tick;
    expect(await game.day()).toBe(day);
    await make(command);
  }
  const result = await game.waitForEnding();
  await expect(result).toContainText('Victory: humanity is extinct');
  await expect(result).toContainText(scoreOf(plan.state).total.toLocaleString('en-US'));
  await expect(result).toContainText('against a par of');
  await page.clock.resume();
  await expectAccessible(page);
});
