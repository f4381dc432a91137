import type { Random } from '../../../../engine/dice';
import { sum } from '../../../../engine/numbers';
import { COUNTRIES, indexOfCountry } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import type { WorldEvent } from '../../data/events';
import { AIRPORT_CLOSED, CLOSURES } from '../../data/measures';
import type { PlannedEvent, State, World } from '../state';
import { isReached, orderOf, totalsOf } from './totals';

const shareWith = ({ measures }: World, bits: number) =>
  measures.filter((held) => held & bits).length / measures.length;

const CONDITIONS: Record<WorldEvent['when'], (state: State) => boolean> = {
  never: () => false,
  always: () => true,
  calm: ({ world }) => totalsOf(world).deadShare < 0.001,
  open: ({ world }) => shareWith(world, AIRPORT_CLOSED) < 0.2,
  hidden: ({ cure, world }) => !cure.start && totalsOf(world).caughtShare > 0.001,
  known: ({ cure, world }) => cure.start !== null && totalsOf(world).deadShare < 0.3,
  research: ({ cure, world }) => cure.progress > 5 && totalsOf(world).deadShare < 0.6,
  advanced: ({ cure, world }) =>
    cure.progress > 35 && cure.progress < 85 && totalsOf(world).deadShare < 0.6,
  deadly: ({ world }) => totalsOf(world).deadShare > 0.05,
  closed: ({ world }) => shareWith(world, CLOSURES) > 0.1,
  holdouts: ({ world }) => world.arrivals.length > COUNTRIES.length * 0.9,
};

const SIZEABLE = 3e6;

const HOSTS: Record<WorldEvent['where'], (world: World, country: number) => boolean> = {
  world: () => true,
  region: () => true,
  any: (_, country) => COUNTRIES[country].population > SIZEABLE,
  rich: (_, country) => COUNTRIES[country].wealth > 0.7 && COUNTRIES[country].population > SIZEABLE,
  large: (_, country) => COUNTRIES[country].population > 10 * SIZEABLE,
  infected: (world, country) => world.infected[country] > 0,
  healthy: (world, country) => !isReached(world, country) && COUNTRIES[country].port !== null,
  closed: (world, country) => (world.measures[country] & CLOSURES) !== 0,
};

function plan(
  event: WorldEvent,
  world: World,
  from: number,
  random: Random,
  host?: string,
): PlannedEvent[] {
  const suits = (country: number) =>
    HOSTS[event.where](world, country) && orderOf(editionOf({ world }), world.dead)[country] > 0;
  const country = host
    ? indexOfCountry(host)
    : random.weighted(COUNTRIES.map((_, index) => Number(suits(index))));
  return country < 0
    ? []
    : [{ id: event.id, country, from, until: from + (event.lasting?.days ?? 0) }];
}

const noticeOf = ({ warningDays = 0 }: WorldEvent) => warningDays;

/** The events that are decided on this day: a scenario's own, and perhaps one by chance. */
export function planEvents(state: State, day: number, random: Random): PlannedEvent[] {
  const { world } = state;
  const edition = editionOf(state);
  const scripted = (world.scenario?.events ?? [])
    .filter((timed) => Math.max(1, timed.day - noticeOf(edition.event[timed.event])) === day)
    .flatMap((timed) => plan(edition.event[timed.event], world, timed.day, random, timed.country));
  if (day < edition.eventOdds.firstDay || !random.chance(edition.eventOdds.chance)) return scripted;

  const possible = edition.events.filter(
    ({ id, when }) => !state.events.used.includes(id) && CONDITIONS[when](state),
  );
  if (possible.length === 0) return scripted;
  // Events that need a particular moment get a better chance while it lasts.
  const event = possible[random.weighted(possible.map(({ when }) => (when === 'always' ? 1 : 2)))];
  return [...scripted, ...plan(event, world, day + noticeOf(event), random)];
}

/** What today's events give, or take, at once. */
export const windfallOf = (state: State, of: 'cure' | 'dna') =>
  sum(state.events.begun.map(({ id }) => editionOf(state).event[id].once?.[of] ?? 0));
