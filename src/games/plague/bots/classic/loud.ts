import { profileOf } from '../../rules/model/profile';
import type { Strategy } from '../habits';
import {
  buy,
  caughtShare,
  fightCure,
  isLethal,
  KILLERS,
  nextOn,
  shed,
  shop,
  unreached,
} from '../habits';

const LOUD = 20;
const HARMLESS_SYMPTOMS = [
  'coughing',
  'rash',
  'cysts',
  'insomnia',
  'anemia',
  'sneezing',
  'abscesses',
  'nausea',
  'pneumonia',
  'vomiting',
  'hemophilia',
  'sweating',
];
const SPREAD = [
  'air-1',
  'water-1',
  'bird-1',
  'drug-1',
  'heat-1',
  'cold-1',
  'hardening-1',
  'rodent-1',
  'bird-2',
  'insect-1',
  'water-2',
  'drug-2',
  'hardening-2',
  'air-2',
];

/** Gets to a severity of 20 at once, lives on the extra DNA, and fights the cure. */
export const loud = (): Strategy => (state) => {
  const isReady = unreached(state) === 0 && caughtShare(state) >= 0.8;
  if (isReady) return buy(state, fightCure(state, 75) ?? nextOn(state, KILLERS));
  if (profileOf(state).severity < LOUD) return shop(state, HARMLESS_SYMPTOMS);
  return (
    shed(state, (id) => isLethal(state, id)) ??
    buy(state, fightCure(state, 60) ?? nextOn(state, SPREAD))
  );
};
