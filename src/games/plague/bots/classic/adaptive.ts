import { COUNTRIES } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import { conditionsOf } from '../../rules/model/conditions';
import { deathRate } from '../../rules/model/deaths';
import { goalOf } from '../../rules/model/ending';
import { growthRate } from '../../rules/model/growth';
import { daysToCure } from '../../rules/model/research';
import { healthyIn } from '../../rules/model/totals';
import { buyableTraits } from '../../rules/model/traitGraph';
import type { State } from '../../rules/state';
import type { Strategy } from '../habits';
import {
  buy,
  caughtShare,
  CURE_SETBACKS,
  having,
  isLethal,
  KILLERS,
  nextOn,
  shed,
  shop,
  unreached,
} from '../habits';

const EARNERS = [
  'coughing',
  'rash',
  'cysts',
  'insomnia',
  'anemia',
  'nausea',
  'sneezing',
  'sweating',
  'pneumonia',
  'abscesses',
  'vomiting',
  'hemophilia',
  'paranoia',
];
const TRAVEL = [
  'air-1',
  'water-1',
  'water-2',
  'air-2',
  'bird-1',
  'spores-1',
  'bird-2',
  'spores-2',
  'spores-3',
];
const DELAYS = ['encryption', 'plaques', 'drug-1', 'hardening-1', 'hardening-2'];
const SETBACKS = ['encryption', 'overclock', 'firmware', ...CURE_SETBACKS];
const DAMPERS = ['damper-1', 'damper-2'];

/** The suspicion at which it drops its symptoms, and the share infected at which it kills. */
const HIDE_AT = 25;
const STRIKE_AT = 0.75;
/** Once this share is infected, the rest will follow, and DNA is better kept for the kill. */
const SAVE_FROM = 0.1;
/** With this share still healthy, deaths must stay below this part of growth. */
const YOUNG_OUTBREAK = 0.7;
const SAFE_DEATH_RATIO = 0.6;
/** Research on a disease this rare is slow, so symptoms are worth keeping until then. */
const RARE = 0.02;
const LAST_MINUTE_DAYS = 8;
const MOST_EARLY_DRIFT = 6;

/** How slowly the countries that still have healthy people would fall. The slowest count most. */
function sluggishness(state: State): number {
  const at = conditionsOf(state);
  return COUNTRIES.reduce((total, _, country) => {
    if (healthyIn(state.world, country) === 0) return total;
    const rate = growthRate(at, country);
    return total + 1 / (rate * rate);
  }, 0);
}

/** The symptomless trait that speeds the disease most for its price, as the country cards show. */
function bestSpreader(state: State): string | undefined {
  const now = sluggishness(state);
  const worth = (id: string) =>
    (now - sluggishness(having(state, [id]))) / editionOf(state).trait[id].cost;
  return buyableTraits(state)
    .filter((id) => editionOf(state).trait[id].branch !== 'symptom')
    .map((id) => ({ id, worth: worth(id) }))
    .sort((a, b) => b.worth - a.worth)[0]?.id;
}

/** Whether, with one more symptom, a young outbreak somewhere would die faster than it grows. */
function wouldBurnOut(state: State, trait: string): boolean {
  const at = conditionsOf(having(state, [trait]));
  return COUNTRIES.some(
    ({ population }, country) =>
      healthyIn(state.world, country) > population * YOUNG_OUTBREAK &&
      deathRate(at, country) > growthRate(at, country) * SAFE_DEATH_RATIO,
  );
}

function isCureImminent(state: State): boolean {
  const { progress } = state.cure;
  return progress > 50 && daysToCure(conditionsOf(state), progress) < LAST_MINUTE_DAYS;
}

/**
 * Earns with mild symptoms while it is too rare to be seen, hides when suspicion stirs, gets
 * everywhere, slows the cure, and kills. It sets the cure back only at the last minute.
 */
export const adaptive = (): Strategy => {
  let wanted: string | undefined;

  return (state) => {
    const { cure, mutations, disease } = state;
    if (isCureImminent(state) && nextOn(state, SETBACKS)) return shop(state, SETBACKS);
    const isReady = unreached(state) === 0 && caughtShare(state) >= STRIKE_AT;
    if (isReady && goalOf(state).type === 'kill') {
      const killer = nextOn(state, KILLERS);
      return killer && buy(state, killer) && !wouldBurnOut(state, killer)
        ? buy(state, killer)
        : undefined;
    }
    if (disease.drift > MOST_EARLY_DRIFT && nextOn(state, DAMPERS)) return shop(state, DAMPERS);

    const isHiding = cure.suspicion > HIDE_AT || (cure.start !== null && caughtShare(state) > RARE);
    const sale = shed(state, (id) => isHiding || isLethal(state, id));
    if (sale) return sale;

    const isEarning = !isHiding && !editionOf(state).pathogens[disease.pathogen].devolveFee;
    const planned =
      (isEarning && nextOn(state, EARNERS)) ||
      (unreached(state) > 0 && nextOn(state, TRAVEL)) ||
      (isHiding && nextOn(state, DELAYS));
    if (planned) return buy(state, planned);
    if (caughtShare(state) > SAVE_FROM && goalOf(state).type === 'kill') return;
    if (!wanted || mutations.owned.includes(wanted)) wanted = bestSpreader(state);
    return buy(state, wanted);
  };
};
