import { COUNTRIES, isUrban } from '../../../world/countries';
import { EVENT } from '../data/events';
import { measuresIn } from '../data/measures';
import { WAYS } from '../../../world/network';
import { PATHOGENS } from '../data/pathogens';
import { TRAIT } from '../data/traits';
import { temperatureIn } from './model/climate';
import { conditionsOf, covers, enforced, strengthOf, type Conditions } from './model/conditions';
import { deathRate, GROWTH_FACTORS, growthRate, HABITAT_IDS, habitatFactor } from './model/growth';
import { roomToGrow } from './model/spread';
import { POPULATION } from './model/totals';
import { addExposure, crossingChance, pressureBy, pressureOn, sourcesOf } from './model/travel';
import type { State } from './state';

/** The rules' own numbers, with names on them. */

export interface Factor {
  label: string;
  value: number;
}

export const OUTLOOK_DAYS = 30;

const HABITAT_WORDS = {
  urban: 'cities',
  rural: 'farmland',
  hot: 'warmth',
  humid: 'damp',
  arid: 'dry air',
  poor: 'poverty',
};

/** With the base rate, these multiply to exactly the country's growth today. */
export function growthFactorsIn(state: State, country: number): Factor[] {
  const at = conditionsOf(state);
  const { world, owned, profile } = at;
  const factor = (id: keyof typeof GROWTH_FACTORS, label: string) => ({
    label,
    value: GROWTH_FACTORS[id](at, country),
  });
  const degrees = `${Math.round(temperatureIn(at, country))} °C`;
  const resisted = (proof: number) =>
    country === at.origin ? 'at home' : proof < 0.3 ? 'unresisted' : 'resisted';
  const pathogen = PATHOGENS[state.disease.pathogen].name;

  return [
    ...HABITAT_IDS.map((habitat) => {
      const source = owned.findLast((id) => TRAIT[id].effects[habitat]);
      return {
        label: `${source ? TRAIT[source].name : pathogen}, ${HABITAT_WORDS[habitat]}`,
        value: habitatFactor(profile, habitat, COUNTRIES[country]),
      };
    }),
    factor('pathogen', pathogen),
    factor('cold', `Cold (${degrees}), ${resisted(profile.coldProof)}`),
    factor('heat', `Heat (${degrees}), ${resisted(profile.heatProof)}`),
    factor('healthCare', `Health care, ${resisted(profile.drugProof)}`),
    factor('crowding', isUrban(COUNTRIES[country]) ? 'Crowded cities' : 'Scattered villages'),
    factor('closeContacts', 'First close contacts'),
    factor('disorder', 'Order is failing'),
    ...measuresIn(world.measures[country])
      .filter(({ target }) => target === 'growth')
      .map((measure) => ({
        label: measure.name,
        value: enforced(strengthOf(measure, owned), at.order[country]),
      })),
    ...world.activeEvents
      .filter((event) => covers(event, country))
      .map(({ id }) => ({
        label: EVENT[id].name,
        value: EVENT[id].lasting?.modifiers.growth ?? 1,
      })),
    { label: 'Scenario', value: world.scenario?.modifiers.growth ?? 1 },
    { label: 'Fewer left to infect', value: roomToGrow(at, country) },
  ].filter(({ value }) => value !== 1);
}

function likeliestWayIn(at: Conditions, country: number) {
  const pressures = WAYS.map((way) => pressureBy(at, way, country));
  const most = Math.max(...pressures);
  if (most === 0) return undefined;
  const way = WAYS[pressures.indexOf(most)];
  const { partners, weights } = sourcesOf(at, way, country);
  return { way, from: partners[weights.indexOf(Math.max(...weights))] };
}

/** For a country with no cases, if today's outbreaks grow at today's rates and nothing else changes. */
export function outlookFor(state: State, country: number) {
  const today = conditionsOf(state);
  const rates = COUNTRIES.map((_, other) => ({
    growth: growthRate(today, other),
    death: deathRate(today, other),
  }));
  let at = today;
  let exposure = today.world.exposure[country];
  let staysHealthy = 1;
  for (let day = 0; day < OUTLOOK_DAYS; day++) {
    const pressure = pressureOn(at, country);
    exposure = addExposure(exposure, pressure);
    staysHealthy *= 1 - crossingChance(pressure, exposure);
    const infected = at.world.infected.slice();
    const dead = at.world.dead.slice();
    for (let other = 0; other < infected.length; other++) {
      const cases = infected[other];
      if (cases === 0) continue;
      const caught = Math.min(
        POPULATION[other] - cases - dead[other],
        cases * rates[other].growth * roomToGrow(at, other),
      );
      infected[other] += caught - cases * rates[other].death;
      dead[other] += cases * rates[other].death;
    }
    at = { ...at, world: { ...at.world, infected, dead } };
  }
  return { chance: 1 - staysHealthy, wayIn: likeliestWayIn(today, country) };
}
