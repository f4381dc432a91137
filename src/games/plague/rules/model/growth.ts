import { clamp } from '../../../../engine/numbers';
import { DEATHS, GROWTH } from '../../data/balance';
import { COUNTRIES, type Country } from '../../../../world/countries';
import { remember } from '../remember';
import { temperatureIn } from './climate';
import { measureFactor, type Conditions } from './conditions';
import type { Profile } from './profile';

/** How far, from 0 to 1, a country is each kind of place that a trait can suit. */
export const HABITATS = {
  urban: ({ urban }) => urban,
  rural: ({ urban }) => 1 - urban,
  hot: ({ temperature }) => clamp((temperature - 12) / 14, 0, 1),
  humid: ({ humidity }) => humidity,
  arid: ({ humidity }) => 1 - humidity,
  poor: ({ wealth }) => 1 - wealth,
} satisfies Record<string, (country: Country) => number>;

export type Habitat = keyof typeof HABITATS;
export const HABITAT_IDS = Object.keys(HABITATS) as Habitat[];

export const habitatFactor = (profile: Profile, habitat: Habitat, country: Country) =>
  1 + profile[habitat] * HABITATS[habitat](country);

const habitatFactors = remember((profile: Profile) =>
  COUNTRIES.map((country) =>
    HABITAT_IDS.reduce((product, habitat) => product * habitatFactor(profile, habitat, country), 1),
  ),
);

function handicap(at: Conditions, country: number, size: number, proof: number) {
  return 1 - size * (1 - proof) * (country === at.origin ? GROWTH.handicapAtHome : 1);
}

/** Everything that multiplies a country's growth. The country card lists these same functions. */
export const GROWTH_FACTORS = {
  habitats: (at, country) => habitatFactors(at.profile)[country],
  pathogen: (at) => 1 + at.profile.growth,
  cold(at, country) {
    const coldness = clamp((GROWTH.coldBelow - temperatureIn(at, country)) / GROWTH.coldSpan, 0, 1);
    return handicap(at, country, GROWTH.coldHandicap * coldness, at.profile.coldProof);
  },
  heat(at, country) {
    const heat = clamp((temperatureIn(at, country) - GROWTH.heatAbove) / GROWTH.heatSpan, 0, 1);
    return handicap(at, country, GROWTH.heatHandicap * heat, at.profile.heatProof);
  },
  healthCare(at, country) {
    const care = COUNTRIES[country].health * at.order[country];
    return handicap(at, country, GROWTH.healthCareHandicap * care, at.profile.drugProof);
  },
  crowding: (_, country) => 1 + GROWTH.crowding * (COUNTRIES[country].urban - 0.5),
  closeContacts({ world }, country) {
    const cases = world.infected[country] + world.dead[country];
    return 1 + GROWTH.closeContacts / (1 + cases / GROWTH.closeContactCases);
  },
  disorder: (at, country) => 1 + GROWTH.disorder * (1 - at.order[country]),
  measures: (at, country) => measureFactor(at, country, 'growth'),
  events: (at, country) => at.modifiers[country].growth,
} satisfies Record<string, (at: Conditions, country: number) => number>;

const FACTORS = Object.values(GROWTH_FACTORS);

export const baseGrowth = ({ infectivity }: Profile) =>
  GROWTH.base + GROWTH.perInfectivity * infectivity;

/** New cases a day for each case, while nearly everyone is still healthy. */
export function growthRate(at: Conditions, country: number): number {
  let rate = baseGrowth(at.profile);
  for (const factor of FACTORS) rate *= factor(at, country);
  return rate;
}

/** Deaths a day for each case. */
export function deathRate(at: Conditions, country: number): number {
  const { lethality, deaths, drugProof } = at.profile;
  if (lethality === 0) return 0;
  const care = COUNTRIES[country].health * at.order[country] * (1 - drugProof);
  const relief = (1 - DEATHS.healthCareHandicap * care) * measureFactor(at, country, 'deaths');
  return lethality * DEATHS.perLethality * (1 + deaths) * relief * at.modifiers[country].deaths;
}
