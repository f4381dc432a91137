import type { Random } from '../../../../engine/dice';
import { sum } from '../../../../engine/numbers';
import { editionOf } from '../../data/editions';
import type { State } from '../state';
import { type Conditions } from './conditions';
import { profileOf } from './profile';
import { totalsOf } from './totals';
import { buyableTraits } from './traitGraph';

const drag = ({ edition }: Conditions, value: number, thresholds: number[]) =>
  thresholds.reduce(
    (factor, threshold) => (value >= threshold ? factor * edition.dna.drag : factor),
    1,
  );

function awakeShare({ world, hidden }: Conditions): number {
  if (!hidden.includes(true)) return 1;
  const asleep = sum(world.infected.filter((_, country) => hidden[country]));
  return 1 - asleep / (totalsOf(world).infected || 1);
}

export const incomeFactors = (at: Conditions, dna: number) => ({
  severity: 1 + at.profile.severity / at.edition.dna.doublingSeverity,
  lethality: drag(at, at.profile.lethality, at.edition.dna.lethalityThresholds),
  deaths: drag(at, totalsOf(at.world).deadShare, at.edition.dna.deadThresholds),
  hoard: drag(at, dna, at.edition.dna.hoardThresholds),
  pathogen: 1 + at.profile.income,
  events: at.worldwide.income,
  dormant: awakeShare(at),
});

/** Expected DNA a day, bubbles aside. */
export function incomeRate(at: Conditions, dna: number): number {
  const rate = Object.values(incomeFactors(at, dna)).reduce(
    (product, factor) => product * factor,
    at.edition.dna.trickle,
  );
  return Math.max(at.edition.dna.leastTrickle, rate) + at.pay;
}

/** Perhaps a free symptom, most likely a mild one. */
export function rollMutation(state: State, random: Random) {
  const edition = editionOf(state);
  const { firstMutationDay, mutationChance } = edition.dna;
  if (
    state.world.day < firstMutationDay ||
    !random.chance(mutationChance * (1 + profileOf(state).mutation))
  )
    return;
  const open = buyableTraits(state).filter((id) => edition.trait[id].branch === 'symptom');
  if (open.length > 0) return open[random.weighted(open.map((id) => 1 / edition.trait[id].tier))];
}
