import type { Choice } from './effects';

export type Phase = 'early' | 'widespread' | 'weary' | 'research' | 'doses';

const dilemma = (when: Phase, ...choices: [Choice, Choice]) => ({ when, choices });

/** Edition 1's, in place of crises. */
// prettier-ignore
export const DILEMMAS = {
  candour: dilemma('early', { sure: { trust: -2, spread: -0.06 } }, { risk: 0.4, bad: { trust: -8 }, good: { trust: 3 } }),
  samples: dilemma('early', { sure: { funds: -150, study: 0.35 } }, { risk: 0.5, bad: { trust: -4 }, good: { study: 0.35 } }),
  whistleblower: dilemma('early', { sure: { trust: 4, funds: -140 } }, { risk: 0.35, bad: { trust: -7 } }),
  volunteers: dilemma('early', { sure: { funds: -220, teams: 1 } }, { sure: { funds: 60 } }),
  festival: dilemma('widespread', { sure: { trust: -4 } }, { sure: { trust: 1 }, risk: 0.55, bad: { spread: 0.12 } }),
  cheapTests: dilemma('widespread', { sure: { funds: -100 }, risk: 0.3, bad: { trust: -4 }, good: { spread: -0.1 } }, {}),
  oldDrug: dilemma('widespread', { sure: { funds: -200 }, risk: 0.35, good: { deaths: -0.2 } }, { risk: 0.7, bad: { trust: -6 }, good: { deaths: -0.2 } }),
  billionaire: dilemma('widespread', { sure: { funds: 400 }, risk: 0.45, bad: { trust: -7 } }, { sure: { trust: 1 } }),
  rumour: dilemma('widespread', { sure: { funds: -130, trust: 2 } }, { risk: 0.5, bad: { trust: -5, fatigue: 0.08 } }),
  nurses: dilemma('widespread', { sure: { funds: -240, trust: 2 } }, { risk: 0.5, bad: { deaths: 0.12, trust: -3 } }),
  phones: dilemma('widespread', { sure: { spread: -0.1 }, risk: 0.4, bad: { trust: -7 } }, { sure: { spread: -0.02 } }),
  schools: dilemma('weary', { sure: { fatigue: -0.15, trust: 3 }, risk: 0.5, bad: { spread: 0.1 } }, { sure: { trust: -3 } }),
  party: dilemma('weary', { sure: { work: -8, trust: 1 } }, { risk: 0.6, bad: { trust: -7, fatigue: 0.1 } }),
  protests: dilemma('weary', { sure: { funds: -200, fatigue: -0.12 } }, { risk: 0.45, bad: { trust: -6 }, good: { spread: -0.04 } }),
  challengeTrial: dilemma('research', { sure: { work: 20 }, risk: 0.25, bad: { trust: -9 } }, {}),
  patents: dilemma('research', { sure: { funds: -300, work: 18 } }, { risk: 0.5, bad: { work: -10 }, good: { work: 18 } }),
  freezers: dilemma('doses', { sure: { funds: -220 } }, { risk: 0.5, bad: { efficacy: -0.1 } }),
  sideEffect: dilemma('doses', { sure: { efficacy: -0.04, trust: 3 } }, { risk: 0.3, bad: { trust: -10 } }),
};
export type DilemmaId = keyof typeof DILEMMAS;
export const DILEMMA_IDS = Object.keys(DILEMMAS) as DilemmaId[];

export const DILEMMA_DAYS = { first: 16, between: 24, toAnswer: 10 };
