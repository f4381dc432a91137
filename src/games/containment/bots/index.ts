import * as v from 'valibot';
import type { Bot } from '../../../engine/bot';
import { termsOf } from '../data/editions';
import { STRONGEST, type Order } from '../data/orders';
import { knownOf, type Known } from '../rules/known';
import { commandSchema, type Command } from '../rules/setup';
import type { State } from '../rules/state';
import { answers } from './answers';
import { PLAN } from './planner';

const COMMAND_TYPES = commandSchema.options.map(({ entries }) => entries.type.literal);

export const ordersSchema = v.object({
  /** Kinds of command that a bot must do without. */
  avoid: v.optional(v.array(v.picklist(COMMAND_TYPES)), []),
});
type Avoided = Command['type'][];
export type Step = (known: Known, avoid: Avoided) => Command[];

/** Each day a bot takes its steps in turn. It is shown only what the player knows. */
export const daily =
  (...steps: Step[]): Bot<State, Command> =>
  (_, orders = {}) => {
    const { avoid } = v.parse(ordersSchema, orders);
    let today = -1;
    let left: Step[] = [];
    let queue: Command[] = [];
    return (state) => {
      if (state.day !== today) [today, left, queue] = [state.day, [...steps], []];
      while (queue.length === 0 && left.length > 0) {
        const [step] = left.splice(0, 1);
        queue = step(knownOf(state), avoid).filter(({ type }) => !avoid.includes(type));
      }
      return queue.shift();
    };
  };

const answer: Step = (known, avoid) => answers(known, !avoid.includes('send'));
/** Twice, since two crises may need answering on one day. */
export const ANSWERS = [answer, answer];

const RESTRICTIONS: Order[] = ['tracing', 'masks', 'distancing', 'travel'];

function lockDown({ agency }: Known): Command[] {
  if (agency.ordered.distancing.every((level) => level === STRONGEST)) return [];
  const orders = RESTRICTIONS.filter((order) => termsOf(agency).measures.includes(order));
  return [
    { type: 'order', to: 'world', levels: Object.fromEntries(orders.map((it) => [it, STRONGEST])) },
  ];
}

const DAYS_ASLEEP = 30;
const onceAwake =
  (step: Step): Step =>
  (known, avoid) =>
    known.day < DAYS_ASLEEP ? [] : step(known, avoid);

export const BOTS = {
  idle: () => () => undefined,
  lockdown: daily(lockDown),
  answers: daily(...ANSWERS),
  planner: daily(...ANSWERS, ...PLAN),
  late: daily(...[...ANSWERS, ...PLAN].map(onceAwake)),
} satisfies Record<string, Bot<State, Command>>;
export type BotName = keyof typeof BOTS;
