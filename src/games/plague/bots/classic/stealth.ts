import type { Strategy } from '../habits';
import { buy, caughtShare, fightCure, KILLERS, nextOn, shed, shop, unreached } from '../habits';

const QUIET_SPREAD = [
  'air-1',
  'water-1',
  'rodent-1',
  'drug-1',
  'heat-1',
  'cold-1',
  'insect-1',
  'bird-1',
  'livestock-1',
  'water-2',
  'air-2',
  'capsule',
  'drug-2',
  'cold-2',
];
const NEARLY_EVERYONE = 0.95;
/** Past this much of a cure, waiting for the last countries loses anyway. */
const NOW_OR_NEVER = 60;

/** Keeps severity near zero until nearly everyone is infected, then kills. */
export const stealth = (): Strategy => (state) => {
  const isReady =
    caughtShare(state) >= NEARLY_EVERYONE &&
    (unreached(state) === 0 || state.cure.progress > NOW_OR_NEVER);
  if (isReady) return buy(state, fightCure(state, 75) ?? nextOn(state, KILLERS));
  const isSaving = caughtShare(state) > 0.3;
  const needsBirds = caughtShare(state) > 0.7 && unreached(state) > 0;
  return (
    shed(state, () => true) ??
    (needsBirds
      ? shop(state, ['bird-1', 'bird-2'])
      : isSaving
        ? undefined
        : shop(state, QUIET_SPREAD))
  );
};
