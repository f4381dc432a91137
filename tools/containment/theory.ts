import { sum } from '../../src/engine/numbers';
import { playUntil } from '../../src/engine/run';
import { rules } from '../../src/games/containment/rules';
import { atMost, type Figure } from '../bench/figure';
import { begin } from './play';

const POPULATION = 100_000_000;
const INFECTED = 1000;
const PERIODS = { latentDays: 3, infectiousDays: 5 };

/** The share of everyone that solves z = s(1 - e^(-R0 z)). */
export function finalSize(r0: number, immune: number): number {
  let size = 1;
  for (let step = 0; step < 2000; step++) size = (1 - immune) * (1 - Math.exp(-r0 * size));
  return size;
}

export function textbook(seed: string, disease: object, immune: number, days: number) {
  const setup = {
    disease: { ...PERIODS, fatality: 0.02, ...disease },
    textbook: { population: POPULATION, infected: INFECTED, immune },
  };
  const { caught, dead, infectious } = playUntil(rules, begin(seed, setup), days).state.truth
    .people;
  return { caught: sum(caught) / POPULATION, dead: sum(dead) / POPULATION, now: sum(infectious) };
}

/** The R0 that the growth between two early days implies, by R0 = (1 + gL)(1 + gD). */
export function r0FromGrowth(seed: string, r0: number): number {
  const [early, later] = [15, 25].map((day) => textbook(seed, { r0 }, 0, day).now);
  const growth = (later / early) ** (1 / 10) - 1;
  return (1 + growth * PERIODS.latentDays) * (1 + growth * PERIODS.infectiousDays);
}

export function measureTheory([seed]: string[]): Figure[] {
  const R0S = [1.4, 2, 3, 5];
  const gaps = R0S.flatMap((r0) =>
    [0, 0.2].map((immune) => textbook(seed, { r0 }, immune, 2000).caught - finalSize(r0, immune)),
  );
  const worst = (errors: number[]) => 100 * Math.max(...errors.map(Math.abs));
  const { caught, dead } = textbook(seed, { r0: 3 }, 0, 600);
  const herd = textbook(seed, { r0: 3 }, 0.72, 600).caught;
  const growth = R0S.map((r0) => r0FromGrowth(seed, r0) / r0 - 1);
  return [
    atMost('Final size against theory, at worst', worst(gaps), 1, 'points'),
    atMost('Caught at R0 3 with 72% immune', 100 * herd, 0.1, '%'),
    atMost('Fatality against what was set', worst([dead / caught / 0.02 - 1]), 2, '% out'),
    atMost('R0 implied by early growth, at worst', worst(growth), 5, '% out'),
  ];
}
