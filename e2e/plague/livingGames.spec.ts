import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { playCommand, playUntil, startRun } from '../../src/engine/run';
import { isCertain } from '../../src/games/plague/advice/race';
import { BOTS } from '../../src/games/plague/bots';
import { unlocksOf } from '../../src/games/plague/records/unlocks';
import { rules } from '../../src/games/plague/rules';
import { scoreOf } from '../../src/games/plague/rules/ending/score';
import { todaysVariant } from '../../src/games/plague/rules/variants/lineage';
import { PLAY_KEYS } from '../../src/games/plague/view/aiming/Aiming';
import { NOTES } from '../../src/games/plague/view/aiming/words';
import { ANSWER_NAMES } from '../../src/games/plague/view/director/words';
import { ADAPTATION_WORDS } from '../../src/games/plague/words/adaptations';
import { intentTitle } from '../../src/games/plague/words/director';
import { VERDICT_WORDS } from '../../src/games/plague/words/verdict';
import { countryName } from '../../src/language/countries';
import { formatWhole } from '../../src/language/format';
import { COUNTRIES, indexOfCountry } from '../../src/world/countries';
import { expectFitAndTranslated } from '../language/look';
import { said, speak } from '../language/speaking';
import { expect, expectAccessible, test } from '../support';
import { controlsOf } from './controls';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const GLANCE_DAYS = 8;

function glancing(random) {
  const strategy = BOTS.adaptive(random);
  return (state) => {
    const [adaptation] = state.adaptations.offer;
    // The screen hurries through a certain win, and an offer opens a dialog that is answered at once.
    if (isCertain(state)) return undefined;
    if (adaptation) return { type: 'adapt', adaptation };
    return state.world.day % GLANCE_DAYS === 0 ? strategy(state) : undefined;
  };
}

/** A bot may move the day's variant again, where the screen asks once. */
const isOverruled = ({ tick, command }, index, log) =>
  command.type === 'release' &&
  log.slice(index + 1).some((later) => later.tick === tick && later.command.type === 'release');

const GAMES = [
  ['zombie', 'en', VERDICT_WORDS.victoryHumanityExtinct],
  ['worm', 'en', VERDICT_WORDS.victoryEveryoneAgrees],
  ['bacteria', 'ar', VERDICT_WORDS.victoryHumanityExtinct],
];

for (const [pathogen, language, victory] of GAMES) {
  test(`a whole game as ${pathogen} is won through the real controls, in ${language} @long`, async ({
    page,
  }) => {
    speak(language);
    await page.addInitScript(
      (tag) => Object.defineProperty(navigator, 'languages', { value: [tag] }),
      language,
    );
    test.setTimeout(400_000);
    const setup = parse(
      rules.schemas.setup,
      { edition: 3, locked: unlocksOf().locked, pathogen, origin: 'IND', difficulty: 'casual' },
      '',
    );
    const plan = playBot(rules, startRun(rules, 'living', setup), glancing);
    expect(plan.state.plays.made.special).toBeGreaterThan(0);
    expect(plan.log.some(({ command }) => command.type === 'answer')).toBe(true);
    const game = controlsOf(page);
    let mirror = startRun(rules, 'living', setup);

    async function make(command) {
      const before = mirror;
      mirror = playCommand(rules, before, command).run;
      const { type, trait, country, from, option, adaptation } = command;
      if (type === 'pop') return page.keyboard.press('b');
      if (type === 'adapt')
        return game.press(new RegExp(`^${ADAPTATION_WORDS[adaptation].name()}`));
      if (type === 'release') {
        await game.trade();
        return game.aimAt(country);
      }
      if (type === 'answer') {
        // At top speed the Director's panel lags a few days, and the key does not.
        const title = intentTitle(before.state.director.intents[command.intent]);
        await expect(async () => {
          await page.keyboard.press('i');
          await expect(game.tray.getByRole('heading')).toContainText(title, {
            timeout: 300,
          });
        }).toPass({ intervals: [0] });
        await game.tray.getByRole('button', { name: ANSWER_NAMES[command.kind]() }).click();
      } else if (trait) await game.trade(command);
      else {
        await page.keyboard.press(PLAY_KEYS[type]);
        return game.aimAt(
          country,
          from ? NOTES.from({ country: countryName(indexOfCountry(from)) }) : option,
        );
      }
      // The card is closed on the country that the rules chose for the bot.
      if (!(await game.aim.isVisible())) return;
      await game.pointAt(COUNTRIES[todaysVariant(mirror.state).country].id);
      await game.press(said('plague.aimCard.stopAiming'));
    }

    await game.begin({
      seed: 'living',
      country: countryName(indexOfCountry('IND')),
      difficulty: 'Casual',
      pathogen,
    });
    await game.topSpeed();
    let day = 0;
    for (const { tick, command } of plan.log.filter((...entry) => !isOverruled(...entry))) {
      if (tick > day) await game.wait(tick - day);
      day = tick;
      expect(await game.day()).toBe(day);
      mirror = playUntil(rules, mirror, tick);
      await make(command);
    }
    const result = await game.waitForEnding(victory());
    await expect(result).toContainText(formatWhole(scoreOf(plan.state).total));
    await expect(result.getByText(said('plague.endDialog.gradedPointsAgainst'))).toBeVisible();
    await page.clock.resume();
    if (language !== 'en') await expectFitAndTranslated(page, language);
    await expectAccessible(page);
  });
}
