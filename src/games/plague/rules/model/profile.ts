import { clamp } from '../../../../engine/numbers';
import { COMBOS } from '../../data/combos';
import { NO_EFFECTS, STAT_LIMIT, type Effect } from '../../data/effects';
import { PATHOGENS, type PathogenId } from '../../data/pathogens';
import { TRAIT } from '../../data/traits';
import { remember } from '../remember';
import type { State } from '../state';

/** The disease as the rules see it: the sum of every effect that it has. */
export type Profile = typeof NO_EFFECTS;

const SHARES = ['coldProof', 'heatProof', 'drugProof'] as const;
const MOST_STEALTH = 0.9;

export const combosOf = (owned: readonly string[]) =>
  COMBOS.filter(({ symptoms }) => symptoms.every((id) => owned.includes(id)));

const sumEffects = remember((pathogen: PathogenId, owned: readonly string[]): Profile => {
  const profile = { ...NO_EFFECTS };
  for (const { effects } of [
    PATHOGENS[pathogen],
    ...owned.map((id) => TRAIT[id]),
    ...combosOf(owned),
  ]) {
    for (const effect of Object.keys(effects) as Effect[]) profile[effect] += effects[effect] ?? 0;
  }
  for (const share of SHARES) profile[share] = Math.min(1, profile[share]);
  profile.stealth = Math.min(MOST_STEALTH, profile.stealth);
  return profile;
});

const withDrift = remember((profile: Profile, drift: number): Profile => ({
  ...profile,
  infectivity: clamp(profile.infectivity, 0, STAT_LIMIT),
  severity: clamp(profile.severity, 0, STAT_LIMIT),
  lethality: clamp(profile.lethality + Math.floor(drift), 0, STAT_LIMIT),
}));

export const profileOf = ({ disease, mutations }: Pick<State, 'disease' | 'mutations'>) =>
  withDrift(sumEffects(disease.pathogen, mutations.owned), disease.drift);
