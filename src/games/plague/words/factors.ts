import { isUrban } from '../../../world/countries';
import type { DeathFactor, GrowthFactor, Sources } from '../rules/explain';
import { temperatureIn } from '../rules/model/climate';
import { conditionsOf } from '../rules/model/conditions';
import type { State } from '../rules/state';
import { ADAPTATION_WORDS } from './adaptations';
import { EVENT_WORDS } from './events';
import { GENE_WORDS } from './genes';
import { MEASURE_WORDS } from './measures';
import { listOf } from './sentences';
import { PATHOGEN_WORDS } from './setups';
import { traitName } from './traits';
import { TWIST_WORDS } from './twists';

const HABITAT_WORDS = {
  urban: 'cities',
  rural: 'farmland',
  hot: 'warmth',
  humid: 'damp',
  arid: 'dry air',
  poor: 'poverty',
  cold: 'cold',
};

export function growthFactorLabel(state: State, country: number, factor: GrowthFactor): string {
  const at = conditionsOf(state);
  const { coldProof, heatProof, drugProof } = at.local;
  // The latest trait stands for its line, which is shorter than naming them all.
  const nameOf = ({ pathogen, traits, adaptations, genes }: Sources) =>
    listOf([
      ...traits.slice(-1).map(traitName),
      ...adaptations.map((id) => ADAPTATION_WORDS[id].name),
      ...genes.map((id) => GENE_WORDS[id].name),
    ]) || (pathogen ? PATHOGEN_WORDS[state.disease.pathogen].name : 'Symptoms');
  const degrees = `${Math.round(temperatureIn(at, country))} °C`;
  const resisted = (proof: number) =>
    country === at.origin ? 'at home' : proof < 0.3 ? 'unresisted' : 'resisted';
  switch (factor.type) {
    case 'habitat':
      return `${nameOf(factor.sources)}, ${HABITAT_WORDS[factor.habitat]}`;
    case 'pathogen':
      return nameOf(factor.sources);
    case 'cold':
      return `Cold (${degrees}), ${resisted(coldProof[country])}`;
    case 'heat':
      return `Heat (${degrees}), ${resisted(heatProof[country])}`;
    case 'healthCare':
      return `Health care, ${resisted(drugProof[country])}`;
    case 'crowding':
      return isUrban(at.edition.countries[country]) ? 'Crowded cities' : 'Scattered villages';
    case 'closeContacts':
      return 'First close contacts';
    case 'disorder':
      return 'Order is failing';
    case 'measure':
      return MEASURE_WORDS[factor.id].name;
    case 'event':
      return EVENT_WORDS[factor.id].name;
    case 'twist':
      return TWIST_WORDS[factor.id].name;
    case 'scenario':
      return 'Scenario';
    case 'room':
      return 'Fewer left to infect';
  }
}

export const DEATH_FACTOR_WORDS: Record<DeathFactor, string> = {
  pathogen: 'Its own speed',
  healthCare: 'Health care',
  measures: 'Field hospitals',
  events: 'Events, plays and defences',
  disorder: 'Order is failing',
  cold: 'The cold',
  poverty: 'Poverty',
  bunker: 'Shelters',
};

export const LAB_FACTOR_WORDS = {
  standing: 'Order and survivors',
  effort: 'Alarm',
  measures: 'Extra funding',
  events: 'Plays and events',
  sickStaff: 'Sick staff',
};
