import type { Bot } from '../../../engine/bot';
import type { Command } from '../rules/input';
import { here, isClassic, networkIn } from '../rules/selectors';
import type { State } from '../rules/state';
import { isAllowed } from '../rules/turn';

/** Any legal action, until none is left. */
export const random: Bot<State, Command> = (dice) => (state) => {
  if (state.actions === 0) return { type: 'endTurn' };
  const { cities, neighbours } = networkIn(state);
  const common = [
    { type: 'treat' },
    { type: 'research' },
    { type: 'travel', to: dice.pick(neighbours[here(state)]) },
  ] as const;
  const standard = [
    { type: 'build' },
    { type: 'fly', to: dice.pick(cities) },
    ...state.events.map((event) => ({ type: 'event', event, city: dice.pick(cities) }) as const),
  ] as const;
  const choices = dice.shuffle(isClassic(state) ? common : [...common, ...standard]);
  return choices.find((action) => isAllowed(state, action));
};
