import { sum } from '../../../../engine/numbers';
import { NETWORK } from '../../../../world/network';
import type { Situation } from '../../data/crises';
import { POPULATION, WEALTH } from '../model/places';
import { isFull } from '../model/reporting';
import { stageOf } from '../model/vaccine';
import type { State } from '../state';
import { hidingIn } from './tempers';

/** A crisis in a smaller country would not be worth a team. */
const LEAST_PEOPLE = 8e6;
const LEAST_UNSEEN = 10;
const LEAST_HUB_ROUTES = 400;
const [POOR, RICH, TIRED, CLOSED] = [0.45, 0.75, 0.2, 1.5];

const ROUTE_COUNTS = NETWORK.air.map(({ traffic }) => sum(traffic));

const hasCases = ({ reports }: State, country: number) => reports.alert[country] > 0;

const HOLDS: Record<Situation, (state: State, country: number) => boolean> = {
  outbreak: hasCases,
  blind: (state, at) =>
    state.truth.people.infectious[at] >= LEAST_UNSEEN &&
    (!hasCases(state, at) || at === hidingIn(state)),
  hub: (state, at) => hasCases(state, at) && ROUTE_COUNTS[at] >= LEAST_HUB_ROUTES,
  poor: (state, at) => hasCases(state, at) && WEALTH[at] < POOR,
  rich: (state, at) => hasCases(state, at) && WEALTH[at] >= RICH,
  full: ({ reports }, at) => isFull(reports, at),
  closed: ({ agency }, at) => agency.inForce.distancing[at] >= CLOSED,
  tired: ({ agency }, at) => agency.fatigue[at] >= TIRED,
  laboratory: ({ agency }, at) => WEALTH[at] >= RICH && stageOf(agency) === 1,
};

/** Each country's odds of being where a crisis arises: more with more people and more cases. */
export const oddsOfPlaces = (state: State, situation: Situation) =>
  Array.from(POPULATION, (people, country) =>
    people >= LEAST_PEOPLE && HOLDS[situation](state, country)
      ? Math.sqrt(people) * (1 + state.reports.alert[country])
      : 0,
  );
