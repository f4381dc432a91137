import { diceFor } from '../../../src/engine/dice';
import { parse } from '../../../src/engine/parse';
import { rules } from '../../../src/games/response/rules';
import { wordedRules } from '../../../src/games/response/words';

export const deal = (setup, seed = '1') =>
  rules.start(parse(rules.schemas.setup, setup, 'setup'), diceFor(seed, 'start'));

/** Only these cities have disease: a count of Ember, or a list of strains. */
export const withDisease = (state, sick) => ({
  ...state,
  disease: Object.fromEntries(
    Object.keys(state.disease).map((city) => [
      city,
      Array.isArray(sick[city]) ? sick[city] : Array(sick[city] ?? 0).fill('ember'),
    ]),
  ),
});

/** The verdict, with a refusal as the player reads it. */
export function attempt(state, command, seed = '1') {
  const verdict = rules.apply(state, command, diceFor(seed, 'command'));
  return verdict.refused ? { refused: wordedRules.words.refusal(verdict.refused) } : verdict;
}

export const play = (from, commands, seed = '1') =>
  commands.reduce((state, command) => {
    const verdict = attempt(state, command, seed);
    if (verdict.refused) throw new Error(verdict.refused);
    return verdict.state;
  }, from);

export const TREAT = { type: 'treat' };
export const RESEARCH = { type: 'research' };
export const END = { type: 'endTurn' };
export const travel = (to) => ({ type: 'travel', to });

export const blowsAfter = (state, seed = '1') =>
  play({ ...state, log: [] }, [END], seed).log.map(({ what }) => what);
export const statusOf = (state) => rules.summary(state).status;
export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
