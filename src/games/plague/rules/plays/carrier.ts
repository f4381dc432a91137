import { COUNTRIES } from '../../../../world/countries';
import { NETWORK } from '../../../../world/network';
import { editionOf } from '../../data/editions';
import { AIRPORT_CLOSED, bitOf, BORDER_CLOSED, PORT_CLOSED } from '../../data/measures';
import type { Gate, OddsFactor } from '../aim';
import { conditionsOf } from '../model/conditions';
import { growthRate } from '../model/growth';
import { airRoutesOf, daysToArrive, daysToFill } from '../model/outlook';
import { bestBy } from '../model/ranking';
import { healthyIn, POPULATION } from '../model/totals';
import { remember } from '../remember';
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

function journey(state: State, country: number, way: Gate, from: number, isDirect: boolean) {
  const { infected, measures } = state.world;
  const { odds, fewCases, detour, closed, checked, cases } = playsOf(state).carrier;
  const factors: OddsFactor[] = [
    { type: 'route', value: odds[way] },
    { type: 'detour', value: isDirect ? 1 : detour },
    { type: 'pathogen', value: editionOf(state).pathogens[state.disease.pathogen].carried ?? 1 },
    { type: 'fewCases', value: infected[from] / (infected[from] + fewCases) },
  ];
  if (measures[country] & GATE_CLOSURES[way]) factors.push({ type: 'closed', value: closed });
  else if (measures[country] & GATE_CHECKS[way]) factors.push({ type: 'checked', value: checked });
  return { factors, route: { from, way }, cases: Math.min(cases, healthyIn(state.world, country)) };
}

export const largestOutbreak = remember((infected: Float64Array) =>
  infected.indexOf(Math.max(...infected)),
);

/** A traveller takes the disease to a country with no cases, by its likeliest gate. */
export const carrier: PlayRules = {
  aim(state, country) {
    if (state.world.infected[country] > 0) return { type: 'hasCases', country };
    if (healthyIn(state.world, country) === 0) return { type: 'nobodyHealthy', country };
    const { infected } = state.world;
    const direct = (['air', 'sea', 'land'] as const).flatMap((way) => {
      const from = bestBy(NETWORK[way][country].partners, (partner) => infected[partner]);
      return from === undefined ? [] : journey(state, country, way, from, true);
    });
    const roundabout = journey(
      state,
      country,
      COUNTRIES[country].port ? 'sea' : 'land',
      largestOutbreak(infected),
      false,
    );
    return (
      bestBy([...direct, roundabout], ({ factors }) =>
        factors.reduce((odds, { value }) => odds * value, 1),
      ) ?? roundabout
    );
  },
  worth(state, { country, cases }) {
    const at = conditionsOf(state);
    return state.world.arrivals.length < EARLY_COUNTRIES
      ? Math.sqrt(airRoutesOf(country) * Math.sqrt(POPULATION[country])) * growthRate(at, country)
      : daysToArrive(at, country) + daysToFill(at, country, cases);
  },
};
