import { readFileSync } from 'node:fs';
import { median, sum } from '../../src/engine/numbers';
import { playCommand, playTick, playUntil } from '../../src/engine/run';
import { rules } from '../../src/games/containment/rules';
import { indexOfCountry } from '../../src/world/countries';
import { atLeast, atMost, type Figure } from '../bench/figure';
import { begin } from './play';

const DAYS = 400;

/** The day and height of the world's highest daily cases, with travel checks everywhere or none. */
export function peakWith(seed: string, travel: number, setup = {}) {
  const opening = begin(seed, { ...setup, disease: 'covid-19', sandbox: true });
  const ordered = playCommand(rules, opening, { type: 'order', to: 'world', levels: { travel } });
  let run = 'run' in ordered ? ordered.run : opening;
  const peaks = run.state.truth.people.onsets.map(() => 0);
  let peak = { day: 0, cases: 0 };
  while (run.ticks < DAYS) {
    run = playTick(rules, run);
    const { onsets } = run.state.truth.people;
    onsets.forEach((cases, country) => (peaks[country] = Math.max(peaks[country], cases)));
    if (sum(onsets) > peak.cases) peak = { day: run.ticks, cases: sum(onsets) };
  }
  return { ...peak, national: sum(peaks) };
}

export function measureTravel(seeds: string[]): Figure[] {
  const pairs = seeds.slice(0, 20).map((seed) => [peakWith(seed, 0), peakWith(seed, 3)]);
  const change = (size: 'cases' | 'national') =>
    median(pairs.map(([open, shut]) => 100 * Math.abs(shut[size] / open[size] - 1))) ?? NaN;
  const delay = median(pairs.map(([open, shut]) => shut.day - open.day)) ?? NaN;
  return [
    atLeast('A 90% cut in travel delays the peak by', delay, 5, 'days'),
    atMost('and changes the world’s peak by', change('cases'), 15, '%'),
    atMost('and the sum of national peaks by', change('national'), 15, '%'),
  ];
}

/** Ties share their mean rank. */
const ranksOf = (values: number[]) =>
  values.map((value) => sum(values.map((other) => (Math.sign(value - other) + 1) / 2 || 0)));

function rankCorrelation(a: number[], b: number[]): number {
  const [x, y] = [a, b].map(ranksOf).map((ranks) => ranks.map((rank) => rank - ranks.length / 2));
  const dot = (p: number[], q: number[]) => sum(p.map((value, index) => value * q[index]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** Against a CSV whose first two columns are an ISO code and the date of its first case. */
export function measureArrivals(seeds: string[], [file, disease, ...origins]: string[]): Figure[] {
  const real = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.split(','))
    .map(([id, date]) => ({ country: indexOfCountry(id), time: Date.parse(date) }))
    .filter(({ country, time }) => country >= 0 && Number.isFinite(time));
  const [truly, ...wrongly] = origins.map((origin) => {
    const correlations = seeds.slice(0, 10).map((seed) => {
      const run = playUntil(rules, begin(seed, { disease, origin, sandbox: true }), DAYS);
      const days = real.map(({ country }) => run.state.truth.arrivals[country]);
      const times = real.map(({ time }) => time);
      return rankCorrelation(
        days.map((day) => (day < 0 ? DAYS + 1 : day)),
        times,
      );
    });
    return sum(correlations) / correlations.length;
  });
  return [
    atLeast(`Order of arrival from ${origins[0]}`, truly, 0.6, 'ρ'),
    ...wrongly.map((rho, at) => atMost(`From ${origins[at + 1]}`, rho, truly - 0.1, 'ρ')),
  ];
}
