import { clamp, range } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import type { PlayId } from '../../data/mechanics';
import type { Aim } from '../aim';
import { profileOf } from '../model/profile';
import { rankedBy } from '../model/ranking';
import type { Refusal } from '../refusals';
import type { State } from '../state';
import { envoy } from '../worm/envoy';
import { march } from '../zombie/march';
import { carrier } from './carrier';
import { gathering } from './gathering';
import { rumour } from './rumour';
import { sabotage } from './sabotage';
import { castSpores } from './specials/castSpores';
import { digIn } from './specials/digIn';
import { hijack } from './specials/hijack';
import { lieLow } from './specials/lieLow';
import { recombine } from './specials/recombine';
import { setFuse } from './specials/setFuse';
import { vent } from './specials/vent';
import { playsOf } from './terms';

const SHARED = { carrier, gathering, rumour, sabotage };
const OWN = {
  bacteria: digIn,
  virus: recombine,
  fungus: castSpores,
  parasite: lieLow,
  prion: setFuse,
  nanite: hijack,
  engineered: vent,
  zombie: march,
  worm: envoy,
};
const SUGGESTED = 3;

const rulesOf = (state: State, play: PlayId) =>
  play === 'special' ? OWN[state.disease.pathogen] : SHARED[play];

const optionsAt = (state: State, play: PlayId, country: number) =>
  rulesOf(state, play).options?.(state, country) ?? 1;

/** A play's true odds in a country, or why it cannot go there. The rules roll these same odds. */
export function aimAt(state: State, play: PlayId, country: number, option = 0): Aim | Refusal {
  if (option > 0 && option >= optionsAt(state, play, country)) return { type: 'noSuchOption' };
  const terms = rulesOf(state, play).aim(state, country, option);
  if ('type' in terms) return terms;
  if (terms.factors.length === 0) return Object.assign(terms, { play, country, option, odds: 1 });
  const factors = [
    ...terms.factors,
    { type: 'cunning' as const, value: 1 + profileOf(state).cunning },
  ].filter(({ value }) => value !== 1);
  const { worstOdds, bestOdds } = playsOf(state);
  const odds = clamp(
    factors.reduce((product, { value }) => product * value, 1),
    worstOdds,
    bestOdds,
  );
  return Object.assign(terms, { play, country, option, factors, odds });
}

/** One aim for each choice that a play offers in a country. */
export const choicesAt = (state: State, play: PlayId, country: number) =>
  range(optionsAt(state, play, country))
    .map((option) => aimAt(state, play, country, option))
    .filter((aim) => 'odds' in aim);

export const worthOf = (state: State, aim: Aim) =>
  aim.odds * rulesOf(state, aim.play).worth(state, aim);

/** The best few targets, best first. */
export function suggestedAims(state: State, play: PlayId): Aim[] {
  const aims = COUNTRIES.flatMap((_, country) => {
    const aim = aimAt(state, play, country);
    return 'type' in aim ? [] : aim;
  });
  return rankedBy(aims, (aim) => worthOf(state, aim)).slice(0, SUGGESTED);
}

/** The first country that a play is allowed in, whatever it is worth there. */
export function anyTarget(state: State, play: PlayId): number | undefined {
  const country = COUNTRIES.findIndex(
    (_, other) => !('type' in rulesOf(state, play).aim(state, other, 0)),
  );
  return country < 0 ? undefined : country;
}
