import type { Dice } from '../../../engine/dice';
import { isRecord } from '../../../engine/json';
import type { Rules, Verdict } from '../../../engine/rules';
import { NEWEST } from '../data/editions';
import { bubblePopped, cheatUsed, dayPassed, traitGained, traitSold } from './actions';
import { figuresOf } from './figures';
import { MIGRATIONS } from './migrations';
import { rollMutation } from './model/income';
import { reduce } from './reduce';
import type { Refusal } from './refusals';
import { scoreOf } from './score';
import { commandSchema, setupSchema, type Command, type Setup } from './setup';
import { start } from './start';
import { stateSchema, type State } from './state';
import { whyNotBuy, whyNotSell } from './trade';

function tick(state: State, dice: Dice): State {
  const next = reduce(state, dayPassed, undefined, dice);
  const trait = !next.world.ending && rollMutation(next, dice('mutation'));
  return trait ? reduce(next, traitGained, { trait, kind: 'mutated' }, dice) : next;
}

const unless = (refused: Refusal | undefined, next: () => State) =>
  refused ? { refused } : { state: next() };

function apply(state: State, command: Command, dice: Dice): Verdict<State, Refusal> {
  if (state.world.ending) return { refused: { type: 'over' } };
  switch (command.type) {
    case 'evolve':
      return unless(whyNotBuy(state, command.trait), () =>
        reduce(state, traitGained, { trait: command.trait, kind: 'evolved' }, dice),
      );
    case 'devolve':
      return unless(whyNotSell(state, command.trait), () =>
        reduce(state, traitSold, command.trait, dice),
      );
    case 'pop': {
      const bubble = state.disease.bubbles.find(({ id }) => id === command.bubble);
      return bubble
        ? { state: reduce(state, bubblePopped, bubble, dice) }
        : { refused: { type: 'bubbleGone' } };
    }
    case 'cheat':
      return { state: reduce(state, cheatUsed, undefined, dice) };
  }
}

const isTooNew = (setup: unknown): boolean =>
  isRecord(setup) && (Number(setup.edition) > NEWEST || isTooNew(setup.scenario));

export const rules = {
  id: 'plague',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  migrations: MIGRATIONS,
  isTooNew,
  figures: figuresOf,
  start,
  apply,
  tick,
  summary: (state) => ({
    status:
      state.world.ending === null ? 'playing' : state.world.ending === 'goal' ? 'won' : 'lost',
    score: scoreOf(state).total,
    marks: state.disease.cheated ? ['cheated'] : [],
  }),
} satisfies Rules<Setup, State, Command>;
