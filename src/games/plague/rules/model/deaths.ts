import type { Conditions } from './conditions';
import { measureFactor } from './conditions';
import { bunkerIn } from './labs';

/** Everything that multiplies a country's deaths. The country card lists these same functions. */
export const DEATH_FACTORS = {
  pathogen: (at, country) => 1 + at.local[country].deaths,
  healthCare(at, country) {
    const care =
      at.edition.countries[country].health * at.order[country] * (1 - at.local[country].drugProof);
    return 1 - at.edition.deaths.healthCareHandicap * care;
  },
  measures: (at, country) => measureFactor(at, country, 'deaths'),
  events: (at, country) => at.modifiers[country].deaths,
  cold: (at, country) => 1 + at.local[country].coldDeaths * at.habitats[country].cold,
  poverty: (at, country) => 1 + at.local[country].poorDeaths * at.habitats[country].poor,
  bunker: (at, country) => (at.edition.labs && bunkerIn(at, country) ? at.edition.labs.shelter : 1),
} satisfies Record<string, (at: Conditions, country: number) => number>;

export const baseDeaths = (at: Conditions, country: number) =>
  at.local[country].lethality * at.edition.deaths.perLethality;

/** Deaths a day for each case. */
export function deathRate(at: Conditions, country: number): number {
  const base = baseDeaths(at, country);
  if (base <= 0) return 0;
  const by = DEATH_FACTORS;
  const relief = by.healthCare(at, country) * by.measures(at, country);
  return (
    base *
    by.pathogen(at, country) *
    relief *
    by.events(at, country) *
    by.cold(at, country) *
    by.poverty(at, country) *
    by.bunker(at, country)
  );
}
