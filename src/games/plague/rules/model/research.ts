import { sum } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import { remember } from '../remember';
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
    const { idleEffort } = at.edition.cure;
    const standing = Math.max(
      difficulty.bunkers,
      at.order[country] * (1 - deadShareIn(world, country)),
    );
    const effort = idleEffort + (1 - idleEffort) * world.alarm[country];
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
const sCurve = ({ edition: { cure } }: Conditions, progress: number) =>
  cure.slowStart + ((1 - cure.slowStart) * progress * (100 - progress)) / 2500;

/** Everything that multiplies the pace of research. The cure panel lists these. */
export function researchFactors(at: Conditions, progress: number) {
  const { leastCapacity, rareDisease, severityUrge, deathUrge } = at.edition.cure;
  return {
    funding: Math.max(leastCapacity, sum(fundingOf(at))),
    cases: rareDisease + (1 - rareDisease) * totalsOf(at.world).caughtShare,
    severity: 1 + (severityUrge * at.profile.severity) / 100,
    deaths: 1 + deathUrge * totalsOf(at.world).deadShare,
    complexity: 1 / (1 + at.profile.complexity),
    difficulty: at.difficulty.research,
    stage: sCurve(at, progress),
  };
}

/** Points of progress a day. */
export function researchPace(at: Conditions, progress: number): number {
  const pace = Object.values(researchFactors(at, progress)).reduce(
    (product, factor) => product * factor,
    at.edition.cure.pace,
  );
  return Math.max(at.edition.cure.leastPace, pace);
}

/** Days until the cure is done, if the world stays as it is today. */
export function daysToCure(at: Conditions, progress: number): number {
  const pace = researchPace(at, progress) / sCurve(at, progress);
  let days = 0;
  for (let point = progress; point < 100; point += 1) {
    days +=
      Math.min(1, 100 - point) / Math.max(at.edition.cure.leastPace, pace * sCurve(at, point));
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
  return at.edition.cure.suspicion * visibleSeverity(at) * seen * at.worldwide.alarm;
}

/** Why research starts tomorrow, if it does. */
export function discoveryCause(
  { edition, world, profile, difficulty }: Conditions,
  suspicion: number,
) {
  if (totalsOf(world).dead >= edition.cure.deathsToNotice) return 'deaths';
  if (suspicion >= 100)
    return profile.severity > difficulty.routineTesting ? 'symptoms' : 'routine';
  if (world.day + 1 >= edition.cure.latestStart) return 'routine';
}
