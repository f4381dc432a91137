import { amended, completed } from '../edition';
import { EDITION_1 } from '../edition1';
import { ADAPTATIONS } from './adaptations';
import { NUMBERS } from './balance';
import { CLIMATE } from './climate';
import { ANSWERS, EVENT_CHANGES } from './events';
import {
  ADAPTATION_MILESTONES,
  LABS,
  PAR,
  PLAYS,
  RACE,
  RESPONSE,
  VARIANTS,
  WATCH,
} from './mechanics';
import { ABILITY_CHANGES, SYMPTOM_CHANGES, TRANSMISSION_CHANGES } from './traits';
import { TWISTS } from './twists';

export const EDITION_2 = completed({
  ...EDITION_1,
  ...NUMBERS,
  countries: amended(EDITION_1.countries, CLIMATE),
  traits: amended(EDITION_1.traits, {
    ...TRANSMISSION_CHANGES,
    ...SYMPTOM_CHANGES,
    ...ABILITY_CHANGES,
  }),
  events: [...amended(EDITION_1.events, EVENT_CHANGES), ...ANSWERS],
  par: PAR,
  watch: WATCH,
  variants: VARIANTS,
  labs: LABS,
  response: RESPONSE,
  plays: PLAYS,
  race: RACE,
  milestones: ADAPTATION_MILESTONES,
  twists: TWISTS,
  adaptations: ADAPTATIONS,
});
