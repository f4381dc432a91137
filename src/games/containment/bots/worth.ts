import type { Capability } from '../data/capabilities';
import type { Choice, Effect } from '../data/effects';
import type { Known } from '../rules/known';
import { shortfallFor } from '../rules/model/effects';

/** In points of trust. What acts around one country counts for less than what acts everywhere. */
function worthOf({ agency, day }: Known, effect: Effect = {}, reach: number): number {
  const { funds = 0, grant = 0, trust = 0, influence = 0, study = 0, work = 0, teams = 0 } = effect;
  const { efficacy = 0, doses = 0, fatigue = 0, spread = 0, deaths = 0 } = effect;
  const { revolt = 0, carriers = 0 } = effect;
  return (
    trust * (agency.trust < 30 ? 2 : 1) +
    (funds + grant * Math.max(4, (240 - day) / 7)) / 60 +
    influence * 4 +
    study * 6 * (1 - agency.study) +
    work / 4 +
    efficacy * 60 +
    doses * 30 -
    reach * (fatigue * 30 + spread * 50) -
    deaths * 35 +
    teams * 3 -
    revolt / 12 -
    Math.sqrt(carriers) / (day < 60 ? 3 : 10)
  );
}

/** Minus infinity for a choice that cannot be paid for. */
export function expectedWorth(known: Known, choice: Choice, reach = 1): number {
  if (shortfallFor(known.agency, choice)) return -Infinity;
  const { sure, risk = 0, bad, good } = choice;
  const worth = (effect?: Effect) => worthOf(known, effect, reach);
  return worth(sure) + risk * worth(bad) + (1 - risk) * worth(good);
}

/** Tracing is worth its price while less of the spread than this comes before symptoms. */
export const isTraceable = ({ disease }: Known) => disease.stealth < 0.5;

export function worthOfCapability(known: Known, capability: Capability): number {
  const { disease, variants } = known;
  const tracing = isTraceable(known) || known.agency.capabilities.includes('homeTests') ? 1 : 0.4;
  const worths: Record<Capability, number> = {
    sewage: 4,
    homeTests: 12 * disease.stealth,
    volunteers: 6 * tracing,
    ringVaccination: 8 * tracing,
    treatment: 8,
    fieldHospitals: 6,
    furlough: 8,
    briefings: 7,
    bubbles: 7,
    cleanAir: 30 * disease.seasonality + (known.milestones.at(-1)?.milestone === 'winter' ? 6 : 0),
    quarantine: 1,
    sequencing: 3 + 6 * variants.length,
    reserves: 7,
    airlift: 5,
    localStaff: 3,
    envoy: 5,
    goodOffices: 4,
    endowment: 3,
    earlyFactories: 7,
    splitDoses: 8,
  };
  return worths[capability];
}
