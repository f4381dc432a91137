import { combineReducers } from '@reduxjs/toolkit';
import type { Dice } from '../../../engine/dice';
import type { Rules, Verdict } from '../../../engine/rules';
import { bubblePopped, cheatUsed, dayPassed, traitGained, traitSold } from './actions';
import { conditionsOf } from './model/conditions';
import { rollMutation } from './model/income';
import { scoreOf } from './score';
import { commandSchema, setupSchema, type Command, type Setup } from './setup';
import { simulateDay } from './simulateDay';
import { cure } from './slices/cure';
import { disease } from './slices/disease';
import { history } from './slices/history';
import { mutations } from './slices/mutations';
import { news } from './slices/news';
import { world } from './slices/world';
import { start } from './start';
import { stateSchema, type State } from './state';
import { gain, refundFor, whyNotBuy, whyNotSell } from './trade';

export const reduce = combineReducers({
  world: world.reducer,
  disease: disease.reducer,
  mutations: mutations.reducer,
  cure: cure.reducer,
  news: news.reducer,
  history: history.reducer,
});

function tick(state: State, dice: Dice): State {
  const next = reduce(state, dayPassed(simulateDay(state, dice)));
  const random = dice('mutation');
  const mutation = !next.world.ending && rollMutation(next, conditionsOf(next), random);
  return mutation ? reduce(next, traitGained(gain(next, mutation, 'mutated', random))) : next;
}

function apply(state: State, command: Command, dice: Dice): Verdict<State> {
  if (state.world.ending) return { refused: 'The game is over.' };
  switch (command.type) {
    case 'evolve': {
      const refused = whyNotBuy(state, command.trait);
      return refused
        ? { refused }
        : {
            state: reduce(
              state,
              traitGained(gain(state, command.trait, 'evolved', dice('spores'))),
            ),
          };
    }
    case 'devolve': {
      const { trait } = command;
      const refused = whyNotSell(state, trait);
      return refused
        ? { refused }
        : {
            state: reduce(
              state,
              traitSold({ day: state.world.day, trait, refund: refundFor(state, trait) }),
            ),
          };
    }
    case 'pop': {
      const bubble = state.disease.bubbles.find(({ id }) => id === command.bubble);
      return bubble
        ? { state: reduce(state, bubblePopped(bubble)) }
        : { refused: 'That bubble has gone.' };
    }
    case 'cheat':
      return { state: reduce(state, cheatUsed()) };
  }
}

export const rules = {
  id: 'plague',
  version: 1,
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  start,
  apply,
  tick,
  summary: (state) => ({
    status:
      state.world.ending === null ? 'playing' : state.world.ending === 'goal' ? 'won' : 'lost',
    headline: `${state.disease.name}, day ${state.world.day}`,
    score: scoreOf(state).total,
    marks: state.disease.cheated ? ['cheated'] : [],
  }),
} satisfies Rules<Setup, State, Command>;
