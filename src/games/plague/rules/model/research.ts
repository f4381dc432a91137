import { sum } from '../../../../engine/numbers';
import { CURE } from '../../data/balance';
import { COUNTRIES } from '../../../../world/countries';
import { remember } from '../remember';
import type { State } from '../state';
import { measureFactor, type Conditions } from './conditions';
import { visibleSeverity } from './governments';
import { deadShareIn, POPULATION, totalsOf } from './totals';

const asShares = (weights: number[]) => {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
};

/** Each country's part of the world's laboratories, and of its watchful doctors. */
const LABS = asShares(COUNTRIES.map(({ gdp, wealth }) => gdp * wealth));
const DOCTORS = asShares(COUNTRIES.map(({ population, health }) => Math.sqrt(population) * health));

/** What each country gives to research today. They add up to 1 in a whole, fully alarmed world. */
export const fundingOf = remember((at: Conditions): number[] =>
  LABS.map((labs, country) => {
    const { world, difficulty } = at;
    const standing = Math.max(
      difficulty.bunkers,
      at.order[country] * (1 - deadShareIn(world, country)),
    );
    const effort = CURE.idleEffort + (1 - CURE.idleEffort) * world.alarm[country];
    return (
      labs *
      standing *
      effort *
      measureFactor(at, country, 'research') *
      at.modifiers[country].research
    );
  }),
);

/** Slow to begin, quick in the middle, slow through trials. */
const sCurve = (progress: number) =>
  CURE.slowStart + ((1 - CURE.slowStart) * progress * (100 - progress)) / 2500;

/** Everything that multiplies the pace of research. The cure panel lists these. */
export const researchFactors = (at: Conditions, progress: number) => ({
  funding: Math.max(CURE.leastCapacity, sum(fundingOf(at))),
  cases: CURE.rareDisease + (1 - CURE.rareDisease) * totalsOf(at.world).caughtShare,
  severity: 1 + (CURE.severityUrge * at.profile.severity) / 100,
  deaths: 1 + CURE.deathUrge * totalsOf(at.world).deadShare,
  complexity: 1 / (1 + at.profile.complexity),
  difficulty: at.difficulty.research,
  stage: sCurve(progress),
});

/** Points of progress a day. */
export function researchPace(at: Conditions, progress: number): number {
  const pace = Object.values(researchFactors(at, progress)).reduce(
    (product, factor) => product * factor,
    CURE.pace,
  );
  return Math.max(CURE.leastPace, pace);
}

/** Days until the cure is done, if the world stays as it is today. */
export function daysToCure(at: Conditions, progress: number): number {
  const pace = researchPace(at, progress) / sCurve(progress);
  let days = 0;
  for (let point = progress; point < 100; point += 1) {
    days += Math.min(1, 100 - point) / Math.max(CURE.leastPace, pace * sCurve(point));
  }
  return Math.ceil(days);
}

/** Points of suspicion a day, out of the 100 that start research. */
export function suspicionPace(at: Conditions): number {
  const { infected } = at.world;
  let seen = 0;
  for (let country = 0; country < infected.length; country++) {
    seen += DOCTORS[country] * Math.sqrt(infected[country] / POPULATION[country]);
  }
  return CURE.suspicion * visibleSeverity(at) * seen * at.worldwide.alarm;
}

export function research(at: Conditions, cure: State['cure']): State['cure'] {
  if (cure.start)
    return { ...cure, progress: Math.min(100, cure.progress + researchPace(at, cure.progress)) };
  const day = at.world.day + 1;
  const suspicion = Math.min(100, cure.suspicion + suspicionPace(at));
  const begin = (cause: 'deaths' | 'symptoms' | 'routine') => ({
    ...cure,
    suspicion,
    start: { day, cause },
  });
  if (totalsOf(at.world).dead >= CURE.deathsToNotice) return begin('deaths');
  if (suspicion >= 100)
    return begin(at.profile.severity > at.difficulty.routineTesting ? 'symptoms' : 'routine');
  return day >= CURE.latestStart ? begin('routine') : { ...cure, suspicion };
}
