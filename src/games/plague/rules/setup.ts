import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { DIFFICULTY_IDS } from '../data/difficulties';
import { CLASSIC } from '../data/editions';
import { PATHOGEN_IDS } from '../data/pathogens';
import {
  countryIdSchema,
  editionSchema,
  nameSchema,
  SCENARIO_LIMITS,
  scenarioSchema,
  suitsEdition,
  suitsPathogen,
  traitListSchema,
  WRONG_EDITION,
  WRONG_PATHOGEN,
} from '../data/scenario';
import { SCENARIOS } from '../data/scenarios';
import { geneListSchema } from './mechanicsState';

export const DEFAULT_NAME = 'Grey Lung';

/** A built-in scenario may be named by its id. The setup then keeps all of it. */
const scenarioOrId = v.lazy((input) =>
  typeof input === 'string'
    ? v.pipe(
        v.picklist(Object.keys(SCENARIOS)),
        v.transform((id) => SCENARIOS[id]),
      )
    : scenarioSchema,
);

export const setupSchema = v.pipe(
  v.strictObject({
    edition: v.optional(editionSchema, CLASSIC),
    name: v.optional(nameSchema, DEFAULT_NAME),
    origin: v.optional(countryIdSchema),
    pathogen: v.optional(v.picklist(PATHOGEN_IDS), 'bacteria'),
    difficulty: v.optional(v.picklist(DIFFICULTY_IDS), 'normal'),
    dna: v.optional(wholeNumber(0, SCENARIO_LIMITS.dna)),
    traits: v.optional(traitListSchema, []),
    genes: v.optional(geneListSchema),
    /** Its start, and its edition if it names one, take the place of the fields above. */
    scenario: v.optional(scenarioOrId),
  }),
  v.forward(
    v.check((setup) => suitsPathogen(setup), WRONG_PATHOGEN),
    ['traits'],
  ),
  v.forward(
    v.check((setup) => setup.scenario !== undefined || suitsEdition(setup), WRONG_EDITION),
    ['pathogen'],
  ),
);

export type Setup = v.InferOutput<typeof setupSchema>;
