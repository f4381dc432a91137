import type { Effect } from './effects';
import type { Scale } from './orders';
import type { Terms } from './terms';

interface Definition {
  /** The milestones that may offer it, counted from 0. */
  offeredAt: number[];
  changes: (terms: Terms) => Partial<Terms>;
  /** Happens once, when it is chosen. */
  effect?: Effect;
}

const capability = (
  offeredAt: number[],
  changes: Definition['changes'],
  effect?: Effect,
): Definition => ({ offeredAt, changes, effect });

const times = ([a, b, c, d]: Scale, factor: number): Scale => [
  a * factor,
  b * factor,
  c * factor,
  d * factor,
];

// prettier-ignore
export const CAPABILITIES = {
  sewage: capability([0, 1], ({ free }) => ({ free: { ...free, testing: 2 }, candour: 1 })),
  homeTests: capability([0, 1], () => ({ missedByTracers: 0.4 })),
  volunteers: capability([0, 1, 2], ({ tracingLoad }) => ({ tracingLoad: times(tracingLoad, 5) })),
  ringVaccination: capability([1, 2], ({ tracingCut }) => ({ tracingCut: times(tracingCut, 1.35) })),
  treatment: capability([1, 2], () => ({ danger: 0.6 })),
  fieldHospitals: capability([0, 1, 2], ({ free }) => ({ free: { ...free, hospitals: 2 } })),
  furlough: capability([0, 1, 2], ({ free }) => ({ free: { ...free, relief: 1 } })),
  briefings: capability([0, 1], () => ({ heed: [1, 1, 1, 1, 1] })),
  bubbles: capability([0, 1, 2], ({ rest }) => ({ rest: 4 * rest })),
  cleanAir: capability([0, 1], () => ({ coldest: 1 })),
  quarantine: capability([0], ({ burden }) => ({ travelLeft: [1, 0.1, 0.03, 0.01], burden: { ...burden, travel: [0, 0, 0, 0] } })),
  sequencing: capability([0, 1, 2], ({ variantEdge }) => ({ variantEscape: 0, variantEdge: variantEdge / 2 })),
  reserves: capability([0, 1], () => ({}), { teams: 1 }),
  airlift: capability([0, 1], () => ({ teamDegreesADay: 999, workDays: 19 })),
  localStaff: capability([0], () => ({ leavesStaff: true })),
  envoy: capability([0, 1, 2], () => ({ yieldDays: 999 }), { influence: 1 }),
  goodOffices: capability([0, 1], () => ({ influenceForTalks: 1 })),
  endowment: capability([0, 1], () => ({ sureIncome: 1 })),
  earlyFactories: capability([0, 1], () => ({ factoryPace: 1.8 })),
  splitDoses: capability([2], ({ doses }) => ({ doses: 1.35 * doses })),
};
export type Capability = keyof typeof CAPABILITIES;
export const CAPABILITY_IDS = Object.keys(CAPABILITIES) as Capability[];
