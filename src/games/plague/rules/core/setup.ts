import * as v from 'valibot';
import { wholeNumber } from '../../../../engine/parse';
import { diagnosis } from '../../../../engine/diagnosis';
import { BUILT_IN } from '../../data/builtInScenarios';
import { DIFFICULTY_IDS } from '../../data/difficulties';
import { DIRECTOR_IDS } from '../../data/director';
import { RULE_ADAPTATIONS } from '../../data/edition3/adaptations';
import { CLASSIC, EDITIONS, NEWEST, type EditionId } from '../../data/editions';
import { PATHOGEN_IDS } from '../../data/pathogens';
import {
  countryIdSchema,
  editionSchema,
  nameSchema,
  oneOf,
  SCENARIO_LIMITS,
  scenarioSchema,
  suitsEdition,
  suitsPathogen,
  traitListSchema,
  type Scenario,
} from '../../data/scenario';
import { geneListSchema } from './schemas';

export const DEFAULT_NAME = 'Grey Lung';

const scenarioOrId = v.lazy((input) =>
  typeof input === 'string' ? v.picklist(Object.keys(BUILT_IN[NEWEST])) : scenarioSchema,
);

/** An id means that edition's form of the scenario, or else the first form that it had. */
const wholeScenario = (edition: EditionId, given: Scenario | string | undefined) =>
  typeof given === 'string' ? (BUILT_IN[edition][given] ?? BUILT_IN[2][given]) : given;

export const editionIdOf = (setup: { edition: EditionId; scenario?: Scenario }) =>
  setup.scenario?.edition ?? setup.edition;

const slotOf = (id: string) => EDITIONS[2].gene[id].slot;

const genesSchema = v.pipe(
  geneListSchema,
  v.transform((ids) => [...new Set(ids)]),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    for (const id of dataset.value) {
      const first = dataset.value.find((other) => slotOf(other) === slotOf(id));
      if (first && first !== id)
        addIssue({
          message: diagnosis('sharedSlot', { first, second: id, slot: slotOf(id) }),
        });
    }
  }),
);

const ruleAdaptation = oneOf(
  RULE_ADAPTATIONS.map(({ id }) => id),
  'adaptation',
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
    genes: v.optional(genesSchema),
    /** One to start with, in place of its offer, and those that are kept out of every offer. */
    adaptation: v.optional(ruleAdaptation),
    locked: v.optional(v.pipe(v.array(ruleAdaptation), v.maxLength(RULE_ADAPTATIONS.length))),
    director: v.optional(v.picklist(DIRECTOR_IDS)),
    /** Its start, and its edition if it names one, take the place of the fields above. */
    scenario: v.optional(scenarioOrId),
  }),
  // The setup keeps all of a scenario that was named by its id.
  v.transform(({ scenario: given, ...setup }) => {
    const scenario = wholeScenario(setup.edition, given);
    return { ...setup, ...(scenario && { scenario }) };
  }),
  v.forward(
    v.check((setup) => suitsPathogen(setup), diagnosis('foreignAbility')),
    ['traits'],
  ),
  v.forward(
    v.check(
      (setup) => setup.scenario !== undefined || suitsEdition(setup),
      diagnosis('needsEdition2'),
    ),
    ['pathogen'],
  ),
  v.forward(
    v.check(
      (setup) => (setup.genes ?? []).every((id) => id in EDITIONS[editionIdOf(setup)].gene),
      ({ input }) =>
        input.scenario
          ? diagnosis('genesInScenario', { edition: editionIdOf(input) })
          : diagnosis('genesNeedEdition2'),
    ),
    ['genes'],
  ),
  v.check(
    (setup) =>
      !(setup.adaptation ?? setup.director) || EDITIONS[editionIdOf(setup)].director !== undefined,
    diagnosis('needsEdition3'),
  ),
);

export type Setup = v.InferOutput<typeof setupSchema>;
