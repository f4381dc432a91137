import { NETWORK } from '../../../../world/network';
import { AIRPORT_CLOSED, bitOf, BORDER_CLOSED, PORT_CLOSED } from '../../data/measures';
import type { Gate, OddsFactor } from '../aim';
import { conditionsOf } from '../model/conditions';
import { growthRate } from '../model/growth';
import { airRoutesOf, daysToArrive, daysToFill } from '../model/outlook';
import { bestBy } from '../model/ranking';
import { healthyIn, POPULATION } from '../model/totals';
import type { State } from '../state';
import type { PlayRules } from './terms';
import { playsOf } from './terms';

export const GATE_CLOSURES: Record<Gate, number> = {
  air: AIRPORT_CLOSED,
  sea: PORT_CLOSED,
  land: BORDER_CLOSED,
};
const GATE_CHECKS: Record<Gate, number> = {
  air: bitOf('screening'),
  sea: bitOf('ship-checks'),
  land: 0,
};
/** With fewer countries than this, a foothold in a hub matters more than a hard one. */
const EARLY_COUNTRIES = 60;

function byGate(state: State, country: number, way: Gate) {
  const { infected, measures } = state.world;
  const numbers = playsOf(state).carrier;
  const from = bestBy(NETWORK[way][country].partners, (partner) => infected[partner]);
  if (from === undefined) return [];
  const factors: OddsFactor[] = [
    { type: 'route', value: numbers.odds[way] },
    { type: 'fewCases', value: infected[from] / (infected[from] + numbers.fewCases) },
  ];
  if (measures[country] & GATE_CLOSURES[way])
    factors.push({ type: 'closed', value: numbers.closed });
  else if (measures[country] & GATE_CHECKS[way])
    factors.push({ type: 'checked', value: numbers.checked });
  return {
    factors,
    route: { from, way },
    cases: Math.min(numbers.cases, healthyIn(state.world, country)),
  };
}

/** A traveller takes the disease to a country with no cases, by its likeliest gate. */
export const carrier: PlayRules = {
  aim(state, country) {
    if (state.world.infected[country] > 0) return { type: 'hasCases', country };
    if (healthyIn(state.world, country) === 0) return { type: 'nobodyHealthy', country };
    const routes = (['air', 'sea', 'land'] as const).flatMap((way) => byGate(state, country, way));
    const best = bestBy(routes, ({ factors }) =>
      factors.reduce((odds, { value }) => odds * value, 1),
    );
    return best ?? { type: 'noRoute', country };
  },
  worth(state, { country, cases }) {
    const at = conditionsOf(state);
    return state.world.arrivals.length < EARLY_COUNTRIES
      ? Math.sqrt(airRoutesOf(country) * Math.sqrt(POPULATION[country])) * growthRate(at, country)
      : daysToArrive(at, country) + daysToFill(at, country, cases);
  },
};
