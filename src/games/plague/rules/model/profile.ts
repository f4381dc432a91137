import { clamp } from '../../../../engine/numbers';
import type { Edition } from '../../data/edition';
import { editionOf } from '../../data/editions';
import { NO_EFFECTS, STAT_LIMIT, type Effect } from '../../data/effects';
import type { PathogenId } from '../../data/pathogens';
import { remember } from '../remember';
import type { State } from '../state';

/** The disease as the rules see it: the sum of every effect that it has. */
export type Profile = typeof NO_EFFECTS;

const SHARES = ['coldProof', 'heatProof', 'drugProof'] as const;
const MOST_STEALTH = 0.9;

export const combosOf = ({ combos }: Edition, owned: readonly string[]) =>
  combos.filter(({ symptoms }) => symptoms.every((id) => owned.includes(id)));

const sumEffects = remember(
  (edition: Edition, pathogen: PathogenId, owned: readonly string[]): Profile => {
    const profile = { ...NO_EFFECTS };
    for (const { effects } of [
      edition.pathogens[pathogen],
      ...owned.map((id) => edition.trait[id]),
      ...combosOf(edition, owned),
    ]) {
      for (const effect of Object.keys(effects) as Effect[])
        profile[effect] += effects[effect] ?? 0;
    }
    for (const share of SHARES) profile[share] = Math.min(1, profile[share]);
    profile.stealth = Math.min(MOST_STEALTH, profile.stealth);
    return profile;
  },
);

const withDrift = remember((profile: Profile, drift: number): Profile => ({
  ...profile,
  infectivity: clamp(profile.infectivity, 0, STAT_LIMIT),
  severity: clamp(profile.severity, 0, STAT_LIMIT),
  lethality: clamp(profile.lethality + drift, 0, STAT_LIMIT),
}));

export const profileOf = ({
  world,
  disease,
  mutations,
}: Pick<State, 'world' | 'disease' | 'mutations'>) =>
  withDrift(
    sumEffects(editionOf({ world }), disease.pathogen, mutations.owned),
    Math.floor(disease.drift),
  );
