import type { Dice, Random } from '../../../engine/dice';
import { sum } from '../../../engine/numbers';
import { TRUST } from '../data/balance';
import { DILEMMA_DAYS, DILEMMA_IDS, DILEMMAS, type Phase } from '../data/dilemmas';
import { decide, shortfallFor } from './model/effects';
import { WEIGHT } from './model/places';
import { withTrust } from './model/trust';
import { isDosing, stageOf } from './model/vaccine';
import type { State } from './state';

export const openDilemma = ({ dilemmas }: Pick<State, 'dilemmas'>) =>
  dilemmas.isOpen ? dilemmas.asked.at(-1) : undefined;

const IS_TIMELY: Record<Phase, (state: State) => boolean> = {
  early: ({ day }) => day < 100,
  widespread: ({ reports }) => sum(reports.alert.map(Math.sign)) >= 12,
  weary: ({ agency }) => sum(agency.fatigue.map((tired, at) => tired * WEIGHT[at])) > 0.1,
  research: ({ agency }) => stageOf(agency) === 1,
  doses: ({ agency }) => isDosing(agency),
};

/** Lets an unanswered dilemma lapse, or asks the next. None is asked twice. */
export function withDilemmas(state: State, dice: Dice): State {
  const { day, dilemmas } = state;
  const waited = day - dilemmas.since;
  if (dilemmas.isOpen) {
    if (waited < DILEMMA_DAYS.toAnswer) return state;
    return {
      ...state,
      agency: withTrust(state.agency, { decisions: -TRUST.silence }),
      dilemmas: { ...dilemmas, isOpen: false },
      news: [...state.news, { day, type: 'silence' }],
    };
  }
  if (waited % DILEMMA_DAYS.between !== 0) return state;
  const timely = DILEMMA_IDS.filter(
    (id) => !dilemmas.asked.includes(id) && IS_TIMELY[DILEMMAS[id].when](state),
  );
  if (timely.length === 0) return state;
  const asked = [...dilemmas.asked, dice('dilemma').pick(timely)];
  return { ...state, dilemmas: { asked, isOpen: true, since: day } };
}

export function answer(state: State, choice: number, random: Random) {
  const dilemma = openDilemma(state);
  if (!dilemma) return { refused: { type: 'noDilemma' as const } };
  const chosen = DILEMMAS[dilemma].choices[choice];
  const refused = shortfallFor(state.agency, chosen);
  if (refused) return { refused };
  const { agency, wentBadly } = decide(state, chosen, random);
  const news = { day: state.day, type: 'answered' as const, dilemma, choice, wentBadly };
  const dilemmas = { ...state.dilemmas, isOpen: false };
  return { state: { ...state, agency, dilemmas, news: [...state.news, news] } };
}
