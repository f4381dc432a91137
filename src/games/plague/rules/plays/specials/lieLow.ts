import { sum } from '../../../../../engine/numbers';
import { COUNTRIES } from '../../../../../world/countries';
import { bestBy } from '../../model/ranking';
import { caughtShareIn, countriesWhere } from '../../model/totals';
import { type PlayRules, specialSize } from '../terms';
import { eventFor, researchLost, whyNotOn } from './lasting';

const DORMANT = 'dormant';

/** A parasite goes dormant on a continent: it still spreads, but is not seen, kills nobody and earns nothing. */
export const lieLow: PlayRules = {
  aim: (state, country) =>
    whyNotOn(state, DORMANT, country) ?? {
      cases: 0,
      factors: [],
      event: eventFor(state, DORMANT, country, specialSize(state)),
    },
  worth(state, { country, event }) {
    const { infected } = state.world;
    const continent = countriesWhere(
      (other) => COUNTRIES[other].region === COUNTRIES[country].region,
    );
    // One country stands for each continent.
    if (!event || country !== bestBy(continent, (other) => infected[other])) return 0;
    const seenBy = (other: number) =>
      COUNTRIES[other].health * Math.sqrt(caughtShareIn(state.world, other));
    return sum(
      continent.map(
        (other) => researchLost(state, event, other) + seenBy(other) / COUNTRIES.length,
      ),
    );
  },
};
