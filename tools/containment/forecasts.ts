import { randomFrom } from '../../src/engine/dice';
import { sum } from '../../src/engine/numbers';
import { playTick } from '../../src/engine/run';
import { BOTS } from '../../src/games/containment/bots';
import { rules } from '../../src/games/containment/rules';
import { forecast, FORECAST_DAYS } from '../../src/games/containment/rules/forecast';
import { knownOf } from '../../src/games/containment/rules/known';
import { countriesOf } from '../../src/games/containment/rules/setup';
import { atLeast, type Figure } from '../bench/figure';
import { play, shareOf } from './play';

/**
 * A bot plays to a random day, the forecast is read, and nothing more is ordered. The range holds if
 * it has the true new cases, to the nearest person, on nine days in ten.
 */
export function rangeHolds(seed: string) {
  const random = randomFrom(seed);
  const bot = random.pick([BOTS.idle, BOTS.late, BOTS.planner]);
  let run = play(seed, { sandbox: true }, bot, 5 + random.below(150));
  const known = knownOf(run.state);
  const worst = known.reports.rate.indexOf(Math.max(...known.reports.rate));
  const scopes = [countriesOf('world'), [worst]].map((countries) => ({
    countries,
    range: forecast(known, countries),
    held: 0,
  }));
  for (let day = 1; day <= FORECAST_DAYS; day++) {
    run = playTick(rules, run);
    for (const scope of scopes) {
      const cases = sum(scope.countries.map((at) => run.state.truth.people.onsets[at]));
      const { low, high } = scope.range;
      if (cases >= Math.round(low[day]) && cases <= Math.round(high[day])) scope.held += 1;
    }
  }
  const [world, country] = scopes.map(({ held }) => held >= 0.9 * FORECAST_DAYS);
  return { world, country };
}

export function measureForecasts(seeds: string[]): Figure[] {
  const games = seeds.map(rangeHolds);
  return [
    atLeast(
      'The world’s forecast holds',
      shareOf(games, ({ world }) => world),
      80,
      '%',
    ),
    atLeast(
      'The worst-hit country’s holds',
      shareOf(games, ({ country }) => country),
      80,
      '%',
    ),
  ];
}
