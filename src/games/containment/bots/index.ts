import type { Bot } from '../../../engine/bot';
import { STRONGEST, type Levels } from '../data/orders';
import { knownOf, type Known } from '../rules/known';
import type { Command } from '../rules/setup';
import type { State } from '../rules/state';
import { plan } from './planner';

/** A bot is asked once a day, and is shown only what the player knows. */
export const daily =
  (commandsFor: (known: Known) => Command[]): Bot<State, Command> =>
  () => {
    let today = -1;
    let queue: Command[] = [];
    return (state) => {
      if (state.day !== today) queue = commandsFor(knownOf(state));
      today = state.day;
      return queue.shift();
    };
  };

const RESTRICTIONS: Partial<Levels> = {
  tracing: STRONGEST,
  masks: STRONGEST,
  distancing: STRONGEST,
  travel: STRONGEST,
};
const DAYS_ASLEEP = 30;

export const BOTS = {
  idle: () => () => undefined,
  lockdown: daily(({ agency }) =>
    agency.ordered.distancing.every((level) => level === STRONGEST)
      ? []
      : [{ type: 'order', to: 'world', levels: RESTRICTIONS }],
  ),
  planner: daily(plan),
  late: daily((known) => (known.day < DAYS_ASLEEP ? [] : plan(known))),
} satisfies Record<string, Bot<State, Command>>;
export type BotName = keyof typeof BOTS;
