import type { Random } from '../../../../engine/dice';
import { DNA } from '../../data/balance';
import { TRAIT } from '../../data/traits';
import type { State } from '../state';
import type { Conditions } from './conditions';
import { totalsOf } from './totals';
import { buyableTraits } from './traitGraph';

const drag = (value: number, thresholds: number[]) =>
  thresholds.reduce((factor, threshold) => (value >= threshold ? factor * DNA.drag : factor), 1);

export const incomeFactors = ({ profile, world, worldwide }: Conditions, dna: number) => ({
  severity: 1 + profile.severity / DNA.doublingSeverity,
  lethality: drag(profile.lethality, DNA.lethalityThresholds),
  deaths: drag(totalsOf(world).deadShare, DNA.deadThresholds),
  hoard: drag(dna, DNA.hoardThresholds),
  pathogen: 1 + profile.income,
  events: worldwide.income,
});

/** Expected DNA a day, bubbles aside. */
export function incomeRate(at: Conditions, dna: number): number {
  const rate = Object.values(incomeFactors(at, dna)).reduce(
    (product, factor) => product * factor,
    DNA.trickle,
  );
  return Math.max(DNA.leastTrickle, rate);
}

/** Perhaps a free symptom, most likely a mild one. */
export function rollMutation(state: State, { profile, world }: Conditions, random: Random) {
  if (
    world.day < DNA.firstMutationDay ||
    !random.chance(DNA.mutationChance * (1 + profile.mutation))
  )
    return;
  const open = buyableTraits(state).filter((id) => TRAIT[id].branch === 'symptom');
  return open.length > 0 ? open[random.weighted(open.map((id) => 1 / TRAIT[id].tier))] : undefined;
}
