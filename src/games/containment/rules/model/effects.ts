import type { Random } from '../../../../engine/dice';
import { clamp } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import { EFFECT_DAYS, type Choice, type Effect } from '../../data/effects';
import type { Agency, Team } from '../state';
import { withTrust } from './trust';

export const TEAM_AT_BASE: Team = {
  from: null,
  to: null,
  left: 0,
  arrives: 0,
  busyUntil: 0,
  met: { field: 0, wards: 0, talks: 0 },
};

/** A country and the rest of its part of the world. */
const around = (place: number) =>
  COUNTRIES.flatMap(({ subregion }, country) =>
    subregion === COUNTRIES[place].subregion ? country : [],
  );

function withSpread(agency: Agency, day: number, change: number, countries?: number[]): Agency {
  const until = day + EFFECT_DAYS;
  if (!countries) return { ...agency, surges: [...agency.surges, { change, until }] };
  const surge = { change, countries, from: day, until, isCold: false };
  return { ...agency, localSurges: [...agency.localSurges.filter((it) => it.until > day), surge] };
}

/** `place` is the country of the crisis that has this effect, if one does. */
export function withEffect(
  agency: Agency,
  day: number,
  effect: Effect = {},
  place?: number,
): Agency {
  const {
    funds = 0,
    grant = 0,
    trust = 0,
    influence = 0,
    study = 0,
    work = 0,
    efficacy = 0,
  } = effect;
  const { doses = 0, fatigue = 0, deaths = 0, spread, teams, revolt } = effect;
  const { vaccine, revolts } = agency;
  const near = place === undefined ? undefined : around(place);
  const next: Agency = {
    ...(spread ? withSpread(agency, day, spread, near) : agency),
    funds: Math.max(0, agency.funds + funds),
    spent: agency.spent + clamp(-funds, 0, agency.funds),
    grant: Math.max(0, agency.grant + grant),
    influence: agency.influence + influence,
    study: agency.study + study * (1 - agency.study),
    fatigue: agency.fatigue.map((tired, country) =>
      near && !near.includes(country) ? tired : clamp(tired + fatigue, 0, 1),
    ),
    deadliness: agency.deadliness * (1 + deaths),
    revolts:
      revolt && place !== undefined
        ? [...revolts, { country: place, until: day + revolt }]
        : revolts,
    teams: teams ? [...agency.teams, TEAM_AT_BASE] : agency.teams,
    vaccine: {
      ...vaccine,
      work: Math.max(0, vaccine.work + work),
      efficacy: clamp(vaccine.efficacy + efficacy, 0, 1),
      supply: vaccine.supply * (1 + doses),
    },
  };
  return withTrust(next, { decisions: trust });
}

/** Why a choice cannot be paid for, if it cannot. */
export function shortfallFor({ funds, influence }: Agency, { sure = {} }: Choice) {
  const price = -(sure.funds ?? 0);
  if (price > funds) return { type: 'tooDear' as const, price };
  return -(sure.influence ?? 0) > influence ? { type: 'noInfluence' as const } : undefined;
}

/** Rolls for a choice, and gives its effects in order. */
export function rollFor({ sure, risk = 0, bad, good }: Choice, random: Random) {
  const wentBadly = random.chance(risk);
  return { wentBadly, effects: [sure ?? {}, (wentBadly ? bad : good) ?? {}] };
}

export function decide(
  { agency, day }: { agency: Agency; day: number },
  choice: Choice,
  random: Random,
) {
  const { wentBadly, effects } = rollFor(choice, random);
  return { wentBadly, agency: effects.reduce((before, it) => withEffect(before, day, it), agency) };
}
