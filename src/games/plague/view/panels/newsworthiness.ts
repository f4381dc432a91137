import { sum } from '../../../../engine/numbers';
import { COUNTRIES, WORLD_POPULATION } from '../../../../world/countries';
import type { Headline, State } from '../../rules/core/state';
import { holdoutsIn, totalsOf } from '../../rules/core/totals';

/** In days of freshness: a point of weight, and ten times the people. */
const DAYS = { perWeight: 12, perTenfold: 8 };
/** News of fewer than this share of those who have caught it is left to the list. */
const LEAST_SHARE = 0.002;
/** With no more healthy countries than this, each is news whatever its size. */
const LAST_FEW = 5;
const USUAL_PEOPLE = 100e6;

function peopleIn(state: State, { story }: Headline): number {
  const places = 'countries' in story ? story.countries : 'country' in story ? [story.country] : [];
  if (story.type === 'arrived' && holdoutsIn(state).length <= LAST_FEW) return WORLD_POPULATION;
  return places.length > 0
    ? sum(places.map((country) => COUNTRIES[country].population))
    : USUAL_PEOPLE;
}

/** Whether the ticker should carry it. The player's own moves, and what must not be missed, always go. */
export function isNewsworthy(state: State, headline: Headline): boolean {
  const { infected, dead, deadShare } = totalsOf(state.world);
  const { story, weight } = headline;
  if (story.type === 'mutated') return deadShare < 0.5;
  const isOwn = story.type === 'playMade' || story.type === 'intent';
  return isOwn || weight === 3 || peopleIn(state, headline) >= LEAST_SHARE * (infected + dead);
}

/** Higher goes first: the fresher, the weightier, and the more people it touches. */
export const priorityOf = (state: State, headline: Headline) =>
  headline.day +
  DAYS.perWeight * headline.weight +
  DAYS.perTenfold * Math.log10(peopleIn(state, headline) / USUAL_PEOPLE);
