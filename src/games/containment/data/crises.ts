import type { Choice, Effect } from './effects';
import type { Act, Skill } from './story';

/** What must be true of a country for a crisis to arise there. */
export type Situation =
  'outbreak' | 'blind' | 'hub' | 'poor' | 'rich' | 'full' | 'closed' | 'tired' | 'laboratory';

/** A crisis ends by a team, by its other answer, or by running out of time. */
export const WAYS_OUT = ['team', 'other', 'lapse'] as const;
export type WayOut = (typeof WAYS_OUT)[number];

export interface CrisisKind {
  skill: Skill;
  /** A sequel has neither: only an earlier answer brings it. */
  where?: Situation;
  acts?: Act[];
  team: Effect;
  other: Choice;
  lapse: Effect;
}

const EARLY: Act[] = ['contain'];
const BEFORE_DOSES: Act[] = ['contain', 'hold'];
const MIDDLE: Act[] = ['hold'];
const LATER: Act[] = ['hold', 'race'];
const LAST: Act[] = ['race'];

const sure = (effect: Effect): Choice => ({ sure: effect });
const gamble = (risk: number, bad: Effect, good?: Effect): Choice => ({ risk, bad, good });

// prettier-ignore
export const CRISES = {
  market: { skill: 'field', where: 'outbreak', acts: EARLY, team: { study: 0.35 }, other: sure({ funds: -120, spread: -0.1 }), lapse: { spread: 0.2, trust: -2 } },
  ferry: { skill: 'wards', where: 'outbreak', acts: EARLY, team: { trust: 2 }, other: sure({ trust: -2 }), lapse: { carriers: 60 } },
  conference: { skill: 'field', where: 'hub', acts: EARLY, team: { study: 0.2, trust: 1 }, other: sure({ funds: -140 }), lapse: { carriers: 60, trust: -1 } },
  samples: { skill: 'talks', where: 'outbreak', acts: EARLY, team: { study: 0.4 }, other: gamble(0.5, { trust: -5 }, { study: 0.4 }), lapse: { trust: -3 } },
  firstWard: { skill: 'wards', where: 'outbreak', acts: EARLY, team: { spread: -0.15 }, other: sure({ trust: -2 }), lapse: { spread: 0.25, trust: -1 } },
  gloves: { skill: 'wards', where: 'outbreak', acts: EARLY, team: { trust: 2 }, other: sure({ funds: -180, trust: 2 }), lapse: { spread: 0.15, trust: -3 } },
  panic: { skill: 'talks', where: 'outbreak', acts: EARLY, team: { trust: 3 }, other: gamble(0.4, { trust: -7 }, { trust: 2 }), lapse: { trust: -4 } },
  runaway: { skill: 'field', where: 'outbreak', acts: EARLY, team: { spread: -0.1 }, other: sure({ trust: -3, spread: -0.1 }), lapse: { carriers: 30, spread: 0.1 } },
  pneumonia: { skill: 'field', where: 'blind', acts: BEFORE_DOSES, team: { spread: -0.2 }, other: sure({ funds: -130 }), lapse: { spread: 0.3, trust: -2 } },
  coffins: { skill: 'field', where: 'blind', acts: BEFORE_DOSES, team: { spread: -0.15, trust: 1 }, other: gamble(0.45, { trust: -6 }, { spread: -0.15 }), lapse: { spread: 0.25, trust: -2 } },
  mine: { skill: 'wards', where: 'blind', acts: BEFORE_DOSES, team: { spread: -0.15, study: 0.15 }, other: sure({ funds: -150 }), lapse: { carriers: 60, spread: 0.15 } },
  wedding: { skill: 'field', where: 'outbreak', acts: BEFORE_DOSES, team: { spread: -0.1, study: 0.15 }, other: sure({ fatigue: 0.15, trust: -1 }), lapse: { spread: 0.25, trust: -1 } },
  whistleblower: { skill: 'talks', where: 'outbreak', acts: BEFORE_DOSES, team: { trust: 2 }, other: sure({ trust: 4, grant: -20 }), lapse: { trust: -3 } },
  airCrew: { skill: 'field', where: 'hub', acts: BEFORE_DOSES, team: { trust: 1 }, other: sure({ funds: -130 }), lapse: { carriers: 100, trust: -2 } },
  prison: { skill: 'wards', where: 'outbreak', acts: BEFORE_DOSES, team: { spread: -0.1 }, other: gamble(0.4, { trust: -6 }), lapse: { spread: 0.2, trust: -2 } },
  fakeTests: { skill: 'field', where: 'outbreak', acts: BEFORE_DOSES, team: { funds: 120 }, other: sure({ funds: -160 }), lapse: { spread: 0.2, trust: -3 } },
  lorries: { skill: 'field', where: 'poor', acts: BEFORE_DOSES, team: { trust: 2 }, other: sure({ carriers: 60 }), lapse: { trust: -4, fatigue: 0.1 } },
  careHome: { skill: 'wards', where: 'rich', acts: BEFORE_DOSES, team: { deaths: -0.06 }, other: sure({ trust: -3 }), lapse: { deaths: 0.08, trust: -2 } },
  festival: { skill: 'talks', where: 'outbreak', acts: BEFORE_DOSES, team: { fatigue: -0.1, trust: 1 }, other: sure({ trust: -3 }), lapse: { spread: 0.3 } },
  rumour: { skill: 'talks', where: 'outbreak', acts: BEFORE_DOSES, team: { trust: 2 }, other: gamble(0.5, { trust: -5 }, { trust: 1 }), lapse: { trust: -2, fatigue: 0.15 } },
  shopkeepers: { skill: 'talks', where: 'closed', acts: BEFORE_DOSES, team: { fatigue: -0.15 }, other: sure({ funds: -200, trust: 1 }), lapse: { revolt: 25, trust: -2 } },
  harvest: { skill: 'field', where: 'poor', acts: BEFORE_DOSES, team: { trust: 2 }, other: sure({ spread: 0.25 }), lapse: { trust: -5 } },
  healer: { skill: 'talks', where: 'outbreak', acts: BEFORE_DOSES, team: { spread: -0.15 }, other: gamble(0.45, { trust: -6 }), lapse: { spread: 0.2, deaths: 0.03 } },
  billionaire: { skill: 'talks', where: 'rich', acts: BEFORE_DOSES, team: { funds: 200 }, other: sure({ funds: 400, trust: -2 }), lapse: { trust: -1 } },
  scapegoats: { skill: 'talks', where: 'outbreak', acts: BEFORE_DOSES, team: { trust: 2, spread: -0.05 }, other: sure({ grant: -15, trust: 1 }), lapse: { spread: 0.15, trust: -3 } },
  fullHospital: { skill: 'wards', where: 'full', acts: [...BEFORE_DOSES, 'race'], team: { trust: 3 }, other: sure({ funds: -200 }), lapse: { deaths: 0.05, trust: -4 } },
  mink: { skill: 'field', where: 'rich', acts: MIDDLE, team: { work: 8 }, other: sure({ funds: -180 }), lapse: { spread: 0.15, trust: -1 } },
  spreadsheet: { skill: 'field', where: 'outbreak', acts: MIDDLE, team: { spread: -0.15 }, other: sure({ trust: -3 }), lapse: { spread: 0.25, trust: -2 } },
  nurses: { skill: 'wards', where: 'outbreak', acts: MIDDLE, team: { trust: 2 }, other: sure({ grant: -20, trust: 2 }), lapse: { trust: -2 } },
  oldDrug: { skill: 'wards', where: 'outbreak', acts: MIDDLE, team: { deaths: -0.1 }, other: sure({ trust: 3 }), lapse: { trust: -2 } },
  final: { skill: 'talks', where: 'outbreak', acts: MIDDLE, team: { fatigue: -0.15 }, other: sure({ influence: -1 }), lapse: { spread: 0.3, carriers: 100 } },
  election: { skill: 'talks', where: 'closed', acts: MIDDLE, team: { trust: 2 }, other: sure({ influence: -1 }), lapse: { revolt: 35, trust: -1 } },
  dockers: { skill: 'talks', where: 'hub', acts: MIDDLE, team: { funds: 100 }, other: sure({ funds: -170 }), lapse: { work: -14 } },
  homecoming: { skill: 'field', where: 'poor', acts: MIDDLE, team: { spread: -0.1 }, other: sure({ trust: -3 }), lapse: { spread: 0.35 } },
  donors: { skill: 'talks', where: 'rich', acts: MIDDLE, team: { grant: 25 }, other: sure({ influence: -1, grant: 25 }), lapse: { grant: -25 } },
  summit: { skill: 'talks', where: 'rich', acts: MIDDLE, team: { influence: 1 }, other: sure({ trust: -3, influence: 1 }), lapse: { trust: -2 } },
  survivors: { skill: 'wards', where: 'outbreak', acts: MIDDLE, team: { work: 10 }, other: sure({ funds: -160, work: 10 }), lapse: { work: -6 } },
  volunteers: { skill: 'wards', where: 'laboratory', acts: MIDDLE, team: { work: 10 }, other: sure({ work: 22 }), lapse: { trust: -1 } },
  trialSite: { skill: 'field', where: 'outbreak', acts: MIDDLE, team: { work: 10 }, other: gamble(0.4, { efficacy: -0.08 }), lapse: { work: -14 } },
  vials: { skill: 'field', where: 'laboratory', acts: MIDDLE, team: { doses: 0.05 }, other: sure({ funds: -200 }), lapse: { doses: -0.12 } },
  patent: { skill: 'talks', where: 'laboratory', acts: MIDDLE, team: { doses: 0.1 }, other: sure({ influence: -1, doses: 0.1 }), lapse: { doses: -0.08 } },
  ransom: { skill: 'field', where: 'laboratory', acts: MIDDLE, team: { trust: 1 }, other: { sure: { funds: -120 }, risk: 0.35, bad: { trust: -5 } }, lapse: { work: -16 } },
  abattoir: { skill: 'field', where: 'outbreak', acts: LATER, team: { spread: -0.15 }, other: sure({ trust: -2, fatigue: 0.1 }), lapse: { spread: 0.25, trust: -1 } },
  camp: { skill: 'wards', where: 'poor', acts: LATER, team: { trust: 3 }, other: sure({ influence: -1, trust: 1 }), lapse: { spread: 0.2, trust: -4 } },
  oxygen: { skill: 'wards', where: 'full', acts: LATER, team: { deaths: -0.05, trust: 1 }, other: sure({ influence: -1 }), lapse: { deaths: 0.08, trust: -3 } },
  blackout: { skill: 'wards', where: 'poor', acts: LATER, team: { trust: 2 }, other: sure({ funds: -150 }), lapse: { deaths: 0.04, trust: -3 } },
  missedJabs: { skill: 'wards', where: 'closed', acts: LATER, team: { trust: 2 }, other: sure({ revolt: 20 }), lapse: { trust: -5 } },
  longIll: { skill: 'wards', where: 'rich', acts: LATER, team: { trust: 3 }, other: sure({ grant: -15, trust: 2 }), lapse: { trust: -4 } },
  tiredCity: { skill: 'talks', where: 'tired', acts: LATER, team: { fatigue: -0.25 }, other: sure({ revolt: 15, fatigue: -0.2 }), lapse: { revolt: 30, trust: -3 } },
  schools: { skill: 'field', where: 'closed', acts: LATER, team: { fatigue: -0.15, trust: 2 }, other: { sure: { trust: 2 }, risk: 0.6, bad: { spread: 0.3 } }, lapse: { trust: -4 } },
  party: { skill: 'talks', where: 'tired', acts: MIDDLE, team: { trust: 1 }, other: sure({ work: -10 }), lapse: { trust: -5, fatigue: 0.1 } },
  freezers: { skill: 'field', where: 'poor', acts: LAST, team: { doses: 0.06 }, other: sure({ funds: -200 }), lapse: { doses: -0.12 } },
  sideEffect: { skill: 'wards', where: 'rich', acts: LAST, team: { trust: 2 }, other: sure({ doses: -0.1, trust: 1 }), lapse: { trust: -2 } },
  queue: { skill: 'talks', where: 'outbreak', acts: LAST, team: { trust: 3 }, other: sure({ influence: -1, trust: 2 }), lapse: { trust: -5 } },
  counterfeits: { skill: 'field', where: 'outbreak', acts: LAST, team: { trust: 2 }, other: sure({ trust: -3 }), lapse: { efficacy: -0.06, trust: -2 } },
  hesitant: { skill: 'talks', where: 'rich', acts: LAST, team: { doses: 0.08 }, other: sure({ trust: -4, doses: 0.08 }), lapse: { doses: -0.1 } },
  mountain: { skill: 'field', where: 'poor', acts: LAST, team: { doses: 0.05, trust: 2 }, other: sure({ funds: -180, doses: 0.05 }), lapse: { trust: -3 } },
  syringes: { skill: 'wards', where: 'rich', acts: LAST, team: { doses: 0.12 }, other: sure({ funds: -220, doses: 0.12 }), lapse: { doses: -0.04 } },
  victory: { skill: 'talks', where: 'closed', acts: LAST, team: { fatigue: -0.1 }, other: sure({ trust: -3 }), lapse: { revolt: 30, spread: 0.15 } },
  badBatch: { skill: 'field', where: 'rich', acts: LAST, team: { trust: 1 }, other: gamble(0.35, { trust: -9 }), lapse: { doses: -0.15 } },
  exportBan: { skill: 'talks', where: 'hub', acts: LAST, team: { doses: 0.04 }, other: sure({ influence: -1 }), lapse: { doses: -0.16 } },
  expiry: { skill: 'wards', where: 'outbreak', acts: LAST, team: { doses: 0.06 }, other: gamble(0.4, { efficacy: -0.06 }, { doses: 0.06 }), lapse: { doses: -0.06, trust: -2 } },
  noPapers: { skill: 'talks', where: 'outbreak', acts: LAST, team: { spread: -0.2 }, other: sure({ trust: -2, doses: 0.05 }), lapse: { spread: 0.25 } },

  cave: { skill: 'field', team: { work: 18 }, other: sure({ funds: -150, work: 10 }), lapse: {} },
  diary: { skill: 'talks', team: { trust: 2 }, other: sure({ funds: -150 }), lapse: { trust: -5 } },
  arrest: { skill: 'talks', team: { trust: 3 }, other: sure({ grant: -25, trust: 2 }), lapse: { trust: -6 } },
  doctorsList: { skill: 'field', team: { spread: -0.3, trust: 2 }, other: sure({ trust: 3 }), lapse: {} },
  minkStrain: { skill: 'field', team: { trust: 1 }, other: sure({ funds: -280 }), lapse: { efficacy: -0.1 } },
  strike: { skill: 'wards', team: { trust: -1 }, other: sure({ grant: -35 }), lapse: { deaths: 0.12, trust: -4 } },
  drugHarm: { skill: 'wards', team: { trust: -1 }, other: sure({ trust: -5 }), lapse: { trust: -6, deaths: 0.06 } },
  pilgrims: { skill: 'field', team: { spread: -0.1 }, other: sure({ funds: -180 }), lapse: { carriers: 300, trust: -3 } },
  turbines: { skill: 'talks', team: { trust: 1 }, other: sure({ funds: -160 }), lapse: { revolt: 25, trust: -4 } },
  mayorsLeague: { skill: 'talks', team: { trust: 5 }, other: sure({ influence: 1 }), lapse: {} },
  tonic: { skill: 'talks', team: { trust: 1 }, other: sure({ funds: -300, trust: 1 }), lapse: { trust: -7 } },
  volunteerIll: { skill: 'wards', team: { trust: -1 }, other: sure({ work: -18 }), lapse: { trust: -8 } },
  memo: { skill: 'talks', team: { trust: -1 }, other: sure({ trust: -4 }), lapse: { trust: -6, doses: -0.1 } },
} satisfies Record<string, CrisisKind>;
export type CrisisId = keyof typeof CRISES;
export const CRISIS_IDS = Object.keys(CRISES) as CrisisId[];

/** The way out of a crisis that brings another, in the same country. */
export const SEQUELS: Partial<Record<CrisisId, Partial<Record<WayOut, CrisisId>>>> = {
  market: { team: 'cave' },
  ferry: { other: 'diary' },
  whistleblower: { team: 'doctorsList', lapse: 'arrest' },
  mink: { lapse: 'minkStrain' },
  nurses: { lapse: 'strike' },
  oldDrug: { other: 'drugHarm' },
  festival: { lapse: 'pilgrims' },
  rumour: { other: 'turbines', lapse: 'turbines' },
  tiredCity: { team: 'mayorsLeague' },
  billionaire: { other: 'tonic' },
  volunteers: { other: 'volunteerIll' },
  sideEffect: { lapse: 'memo' },
};
