import { sum } from '../../../../../engine/numbers';
import { COUNTRIES } from '../../../../../world/countries';
import { degreesBetween } from '../../../../../world/network';
import { conditionsOf, type Conditions } from '../../model/conditions';
import { daysToArrive, daysToFill } from '../../model/outlook';
import { healthyIn } from '../../model/totals';
import { remember } from '../../remember';
import type { State } from '../../state';
import { largestOutbreak } from '../carrier';
import { specialSize, specialsOf, type PlayRules } from '../terms';

/** Degrees east. The wind blows west in the northern summer, and east in its winter. */
export const windOf = (state: State) =>
  -Math.round(conditionsOf(state).summer * specialsOf(state).fungus.driftDegrees);

/** Every country, by its distance from where spores aimed at `country` come down. */
const downwind = (country: number, wind: number) => {
  const [east, north] = COUNTRIES[country].centre;
  const distances = COUNTRIES.map(({ centre }) => degreesBetween([east + wind, north], centre));
  return [...distances.keys()].sort((a, b) => distances[a] - distances[b]);
};
const downwindOfAll = remember((wind: number) =>
  COUNTRIES.map((_, country) => downwind(country, wind)),
);

/** A fungus drops spores on a country, and on a few more downwind of it. */
export const castSpores: PlayRules = {
  aim(state, country) {
    const { world } = state;
    const { cases } = specialsOf(state).fungus;
    const casesIn = (place: number) => Math.min(cases, healthyIn(world, place));
    if (casesIn(country) === 0) return { type: 'nobodyHealthy', country };
    const nearest = downwindOfAll(windOf(state))[country];
    const others = nearest
      .filter((other) => other !== country)
      .slice(0, specialSize(state) - 1)
      .map((other) => ({ country: other, cases: casesIn(other) }));
    return {
      cases: casesIn(country),
      others,
      factors: [],
      route: { from: largestOutbreak(world.infected), way: 'spores' },
    };
  },
  worth(state, { others = [], ...target }) {
    const waits = waitsOf(conditionsOf(state));
    return sum([target, ...others].map(({ country }) => waits[country]));
  },
};

/** Days that spores would save each country. */
const waitsOf = remember((at: Conditions) =>
  COUNTRIES.map((_, country) => {
    const cases = at.world.infected[country];
    if (healthyIn(at.world, country) === 0) return 0;
    if (cases === 0) return daysToArrive(at, country);
    return daysToFill(at, country) - daysToFill(at, country, cases + specialsOf(at).fungus.cases);
  }),
);
