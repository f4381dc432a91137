import { levelsOf } from '../model/orders';
import { total } from '../model/places';
import { protectedShare } from '../model/vaccine';
import type { State } from '../state';
import type { Rival } from './schema';

/** The truth, and what the agency has done in public. */
export function sightOf({
  day,
  agency,
  reports,
  truth: { people },
}: Pick<State, 'day' | 'agency' | 'reports'> & {
  truth: Pick<State['truth'], 'people'>;
}): Rival['sight'] {
  const { tracing, distancing, travel } = levelsOf(agency, reports);
  return {
    infected: people.exposed.map((exposed, country) => exposed + people.infectious[country]),
    dead: total(people.dead),
    trust: agency.trust,
    protected: protectedShare(agency),
    orders: { tracing, distancing, travel },
    teams: agency.teams.flatMap(({ to, arrives }) => (to !== null && arrives <= day ? to : [])),
  };
}
