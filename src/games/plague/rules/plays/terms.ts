import { editionOf } from '../../data/editions';
import type { PlayId } from '../../data/mechanics';
import type { Aim } from '../aim';
import { profileOf } from '../model/profile';
import type { Refusal } from '../refusals';
import type { State } from '../state';

/** Only for a state that a play has been allowed in. */
export function playsOf(state: Pick<State, 'world'>) {
  const { plays } = editionOf(state);
  if (!plays) throw new Error('This edition has no plays.');
  return plays;
}

export const cooldownOf = (state: State, play: PlayId) =>
  Math.round(playsOf(state)[play].cooldownDays / (1 + profileOf(state).readiness));

export const daysUntilReady = ({ plays, world }: State, play: PlayId) =>
  Math.max(0, (plays.readyOn[play] ?? 0) - world.day);

export function whyNotPlay(state: State, play: PlayId): Refusal | undefined {
  const { plays } = editionOf(state);
  if (!plays) return { type: 'notInEdition' };
  const days = daysUntilReady(state, play);
  if (days > 0) return { type: 'notReady', play, days };
  const [{ cost }, { dna }] = [plays[play], state.disease];
  if (cost > dna) return { type: 'playTooDear', play, cost, dna };
}

/** What is particular to one play. */
export interface PlayRules {
  aim(state: State, country: number): Pick<Aim, 'factors' | 'cases' | 'route'> | Refusal;
  /** What success there is worth, to rank the suggestions by. */
  worth(state: State, aim: Aim): number;
}
