import { clamp } from '../../../../engine/numbers';
import type { Country } from '../../../../world/countries';
import type { Edition } from '../../data/edition';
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

const habitatFactors = remember(({ countries }: Edition, profile: Profile) =>
  countries.map((country) =>
    HABITAT_IDS.reduce((product, habitat) => product * habitatFactor(profile, habitat, country), 1),
  ),
);

function handicap(at: Conditions, country: number, size: number, proof: number) {
  return 1 - size * (1 - proof) * (country === at.origin ? at.edition.growth.handicapAtHome : 1);
}

/** Everything that multiplies a country's growth. The country card lists these same functions. */
export const GROWTH_FACTORS = {
  habitats: (at, country) => habitatFactors(at.edition, at.profile)[country],
  pathogen: (at) => 1 + at.profile.growth,
  cold(at, country) {
    const { coldBelow, coldSpan, coldHandicap } = at.edition.growth;
    const coldness = clamp((coldBelow - temperatureIn(at, country)) / coldSpan, 0, 1);
    return handicap(at, country, coldHandicap * coldness, at.profile.coldProof);
  },
  heat(at, country) {
    const { heatAbove, heatSpan, heatHandicap } = at.edition.growth;
    const heat = clamp((temperatureIn(at, country) - heatAbove) / heatSpan, 0, 1);
    return handicap(at, country, heatHandicap * heat, at.profile.heatProof);
  },
  healthCare(at, country) {
    const care = at.edition.countries[country].health * at.order[country];
    return handicap(at, country, at.edition.growth.healthCareHandicap * care, at.profile.drugProof);
  },
  crowding: (at, country) =>
    1 + at.edition.growth.crowding * (at.edition.countries[country].urban - 0.5),
  closeContacts({ world, edition: { growth } }, country) {
    const cases = world.infected[country] + world.dead[country];
    return 1 + growth.closeContacts / (1 + cases / growth.closeContactCases);
  },
  disorder: (at, country) => 1 + at.edition.growth.disorder * (1 - at.order[country]),
  measures: (at, country) => measureFactor(at, country, 'growth'),
  events: (at, country) => at.modifiers[country].growth,
} satisfies Record<string, (at: Conditions, country: number) => number>;

const FACTORS = Object.values(GROWTH_FACTORS);

export const baseGrowth = ({ edition: { growth }, profile }: Conditions) =>
  growth.base + growth.perInfectivity * profile.infectivity;

/** New cases a day for each case, while nearly everyone is still healthy. */
export function growthRate(at: Conditions, country: number): number {
  let rate = baseGrowth(at);
  for (const factor of FACTORS) rate *= factor(at, country);
  return rate;
}

/** Deaths a day for each case. */
export function deathRate(at: Conditions, country: number): number {
  const { lethality, deaths, drugProof } = at.profile;
  if (lethality === 0) return 0;
  const { healthCareHandicap, perLethality } = at.edition.deaths;
  const care = at.edition.countries[country].health * at.order[country] * (1 - drugProof);
  const relief = (1 - healthCareHandicap * care) * measureFactor(at, country, 'deaths');
  return lethality * perLethality * (1 + deaths) * relief * at.modifiers[country].deaths;
}
