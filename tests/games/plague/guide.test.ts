import { expect, test } from 'vitest';
import { playBot } from '../../../src/engine/bot';
import { range } from '../../../src/engine/numbers';
import { buy, player, shop } from '../../../src/games/plague/bots/habits';
import { symptomPaths } from '../../../src/games/plague/bots/judgement';
import { EDITION_2 } from '../../../src/games/plague/data/edition2';
import { rules } from '../../../src/games/plague/rules';
import { buyableTraits } from '../../../src/games/plague/rules/model/traitGraph';
import { suggestedAims } from '../../../src/games/plague/rules/plays';
import { whyNotPlay } from '../../../src/games/plague/rules/plays/terms';
import {
  favouredKiller,
  favouredTransmissions,
  nextStep,
} from '../../../src/games/plague/view/panels/guideSteps';
import { begin } from './play';

const GLANCE_DAYS = 3;

/** Does what the guide says and little else, and takes the first of anything that is offered. */
const newcomer = player(
  (random) => (state) => {
    if (state.adaptations.offer.length > 0)
      return { type: 'adapt', adaptation: state.adaptations.offer[0] };
    if (state.world.day % GLANCE_DAYS !== 0) return;
    const play = (type) =>
      !whyNotPlay(state, type) && suggestedAims(state, type).length > 0 && { type };
    const path = (id) => symptomPaths(state, []).find((steps) => steps.at(-1) === id) ?? [];
    const anyOf = (branch) =>
      buy(
        state,
        random.pick(
          buyableTraits(state).filter(
            (id) => EDITION_2.trait[id].branch === branch && EDITION_2.trait[id].tier <= 2,
          ),
        ),
      );
    const keepEvolving = () =>
      shop(state, favouredTransmissions(state)) ??
      anyOf(random.pick(['transmission', 'transmission', 'ability']));
    const moves = {
      evolve: keepEvolving,
      gathering: () => play('gathering'),
      carrier: () => play('carrier'),
      campaign: () => play('rumour') || keepEvolving(),
      income: () => shop(state, ['rash', 'coughing']),
      special: () => play('special'),
      holdouts: () => play('carrier'),
      kill: () => buy(state, path(favouredKiller(state))[0]),
      deadlier: () => play('gathering') || buy(state, path(favouredKiller(state))[0]),
      'died-out': () => play('carrier') || play('gathering'),
      bunkers: () => play('sabotage') || play('gathering'),
    };
    const step = nextStep({ state, hasSpedUp: true, hasLookedAround: true }, []);
    return (moves[step?.id] ?? keepEvolving)() || undefined;
  },
  1 / 5,
);

test('a newcomer who follows the guide wins on casual @long', () => {
  const endings = range(20).map((index) => {
    const first = begin({ edition: 2, difficulty: 'casual', origin: undefined }, `guide ${index}`);
    return playBot(rules, first, newcomer).state.world.ending;
  });
  // If nineteen newcomers in twenty win, fewer than this do so in one sample in a thousand.
  expect(endings.filter((ending) => ending === 'goal').length).toBeGreaterThanOrEqual(15);
});
