import { clamp } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import type { PlayId } from '../../data/mechanics';
import type { Aim } from '../aim';
import { profileOf } from '../model/profile';
import { rankedBy } from '../model/ranking';
import type { Refusal } from '../refusals';
import type { State } from '../state';
import { carrier } from './carrier';
import { gathering } from './gathering';
import { rumour } from './rumour';
import { sabotage } from './sabotage';
import { playsOf } from './terms';

const PLAY_RULES = { carrier, gathering, rumour, sabotage };
const SUGGESTED = 3;

/** A play's true odds in a country, or why it cannot go there. The rules roll these same odds. */
export function aimAt(state: State, play: PlayId, country: number): Aim | Refusal {
  const terms = PLAY_RULES[play].aim(state, country);
  if ('type' in terms) return terms;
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
  return { ...terms, play, country, factors, odds };
}

export const worthOf = (state: State, aim: Aim) =>
  aim.odds * PLAY_RULES[aim.play].worth(state, aim);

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
    (_, other) => !('type' in PLAY_RULES[play].aim(state, other)),
  );
  return country < 0 ? undefined : country;
}
