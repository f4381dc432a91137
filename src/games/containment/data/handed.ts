import type { HandedDisease } from '../../../engine/handedDisease';
import { range, sum } from '../../../engine/numbers';
import type { Disease } from './diseases';

/**
 * A plague keeps its order and its character, but not its strength: each figure goes from the first
 * value to the second as the player's traits add up to all that they came to.
 */
const COURSE = {
  r0: [2.3, 2.85],
  fatality: [0.004, 0.025],
  stealth: [0.6, 0.35],
  visible: [0.4, 0.75],
  mutations: 6,
  firstDay: 24,
  daysBetween: 26,
};

type Traits = HandedDisease['traits'];

/** The disease once its first `count` traits have evolved. */
export function handedAt(traits: Traits, count: number): Disease {
  const along = (stat: 'infectivity' | 'severity' | 'lethality', [from, to]: number[]) => {
    const [part, whole] = [traits.slice(0, count), traits].map((some) =>
      sum(some.map((it) => Math.max(0, it[stat]))),
    );
    return from + (to - from) * (whole > 0 ? part / whole : 0);
  };
  return {
    r0: along('infectivity', COURSE.r0),
    latentDays: 3.5,
    infectiousDays: 4,
    fatality: along('lethality', COURSE.fatality),
    stealth: along('severity', COURSE.stealth),
    visible: along('severity', COURSE.visible),
    dispersion: 0.5,
    seasonality: 0.12,
    waning: 0.3,
    mutability: 0,
    immune: 0,
  };
}

/** The days on which it mutates, and how many of its traits it has after each. */
export function scheduleOf(traits: Traits) {
  const steps = Math.min(COURSE.mutations, traits.length);
  return range(steps).map((step) => ({
    day: COURSE.firstDay + step * COURSE.daysBetween,
    count: Math.ceil(((step + 1) * traits.length) / steps),
  }));
}
