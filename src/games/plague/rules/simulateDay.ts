import type { Dice, Random } from '../../../engine/dice';
import { clamp } from '../../../engine/numbers';
import { EVENT_ODDS } from '../data/balance';
import { EVENT } from '../data/events';
import type { DayReport } from './actions';
import { blowBubbles } from './model/bubbles';
import { conditionsOf } from './model/conditions';
import { endingOf } from './model/ending';
import { failedGates, govern, standingMeasures } from './model/governments';
import { runEvents } from './model/events';
import { incomeRate } from './model/income';
import { writeNews } from './model/newsroom';
import { recordDay } from './model/record';
import { research } from './model/research';
import { spread } from './model/spread';
import { isReached, totalsOf } from './model/totals';
import type { Arrival, PlannedEvent, State, World } from './state';

/** Reads every slice and reports what the next day brings. It changes nothing. */
export function simulateDay(state: State, dice: Dice): DayReport {
  const at = conditionsOf(state);
  const { world } = state;
  const day = world.day + 1;

  const { infected, dead, exposure, arrivals } = spread(at, dice);
  const { alarm, measures } = govern(at, state.cure.start !== null, dice('governments'));
  const { started, announced, calendar } = runEvents(state, dice('events'));
  const people = { infected, dead, measures };
  const windfall = strike(started, world, people, arrivals, dice('visitors'));
  for (let country = 0; country < measures.length; country++)
    measures[country] |= failedGates(people, country);

  const researched = research(at, state.cure);
  const cure = researched.start
    ? { ...researched, progress: clamp(researched.progress + windfall.cure, 0, 100) }
    : researched;

  return {
    day,
    world: { ...people, exposure, alarm, ...calendar, ending: endingOf(world, day, people, cure) },
    arrivals,
    cure,
    dna: Math.floor(incomeRate(at, state.disease.dna) + dice('income').next()) + windfall.dna,
    drift: Math.max(0, at.profile.drift) / 100,
    bubbling: blowBubbles(
      state,
      at,
      arrivals.map(({ country }) => country),
      dice('bubbles'),
    ),
    stories: writeNews(state, { people, arrivals, cure, started, announced }, dice('news')),
    record: recordDay(world, people, at.profile, cure.progress),
  };
}

/** Applies the one-off part of today's events to today's new figures, and returns the rest. */
function strike(
  started: PlannedEvent[],
  world: World,
  people: Pick<World, 'infected' | 'dead' | 'measures'>,
  arrivals: Arrival[],
  random: Random,
) {
  const windfall = { cure: 0, dna: 0 };
  for (const { id, country } of started) {
    const { cure = 0, dna = 0, infects, reopens } = EVENT[id].once ?? {};
    windfall.cure += cure;
    windfall.dna += dna;
    if (reopens) people.measures[country] = standingMeasures(world, country);
    if (
      infects &&
      !isReached(people, country) &&
      totalsOf(world).caughtShare >= EVENT_ODDS.contagiousShare
    ) {
      people.infected[country] = 1;
      arrivals.push({
        day: world.day + 1,
        country,
        from: random.weighted(Array.from(world.infected)),
        way: 'event',
      });
    }
  }
  return windfall;
}
