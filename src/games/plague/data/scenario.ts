import * as v from 'valibot';
import { atMostCharacters, numberBetween, wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { COUNTRY_IDS } from '../../../world/countries';
import { DIFFICULTY_IDS } from './difficulties';
import { CLASSIC, EDITION_IDS, EDITIONS, everyId, NEWEST, type EditionId } from './editions';
import { MEASURE_IDS } from './measures';
import { PLAY_IDS } from './mechanics';
import { PATHOGEN_IDS } from './pathogens';

export const SCENARIO_LIMITS = {
  name: 40,
  story: 300,
  dna: 100_000,
  day: 5000,
  events: 50,
  twists: 4,
  multiplier: 5,
  degrees: 30,
};

const TRAIT_IDS = everyId('traits');

export const oneOf = (
  ids: string[],
  kind: 'country' | 'trait' | 'event' | 'measure' | 'twist' | 'gene' | 'adaptation',
) =>
  v.picklist(ids, ({ received }) => diagnosis('unknown', { found: received.slice(0, 40), kind }));

export const nameSchema = v.pipe(
  v.string(),
  v.check((name) => name.trim() !== '', diagnosis('empty')),
  atMostCharacters(SCENARIO_LIMITS.name),
);
export const countryIdSchema = oneOf(COUNTRY_IDS, 'country');
export const traitIdSchema = oneOf(TRAIT_IDS, 'trait');
export const traitListSchema = v.pipe(v.array(traitIdSchema), v.maxLength(TRAIT_IDS.length));
export const eventIdSchema = oneOf(everyId('events'), 'event');

/** The others come only as the world's answer, or by a play. */
export const SCRIPTED_EVENTS = EDITIONS[CLASSIC].events;
const scriptedEventSchema = oneOf(
  SCRIPTED_EVENTS.map(({ id }) => id),
  'event',
);

export const editionSchema = v.picklist(EDITION_IDS);

/** Whether its edition has its pathogen. */
export const suitsEdition = (start: { edition?: EditionId; pathogen: string }) =>
  start.pathogen in EDITIONS[start.edition ?? CLASSIC].pathogens;

/** The fields of a scenario that ask for something that its edition does not have. */
export function beyondEdition(scenario: {
  edition?: EditionId;
  pathogen: string;
  twists?: string[];
  bannedPlays?: string[];
  variantSpeed?: number;
}) {
  const { twist, plays, variants } = EDITIONS[scenario.edition ?? CLASSIC];
  const isBeyond = {
    pathogen: !suitsEdition(scenario),
    twists: scenario.twists?.some((id) => !(id in twist)),
    bannedPlays: !plays && scenario.bannedPlays?.length,
    variantSpeed: !variants && scenario.variantSpeed !== undefined,
  };
  return (Object.keys(isBeyond) as (keyof typeof isBeyond)[]).filter((field) => isBeyond[field]);
}

export const suitsPathogen = (start: { traits: string[]; pathogen: string }) => {
  // The newest edition has every trait, and none ever changes its pathogen.
  const { trait } = EDITIONS[NEWEST];
  return start.traits.every((id) => (trait[id].pathogen ?? start.pathogen) === start.pathogen);
};

const multiplier = v.optional(numberBetween(0, SCENARIO_LIMITS.multiplier));
const day = wholeNumber(1, SCENARIO_LIMITS.day);

const goalSchema = v.object({
  /** Kill, infect or rule this percentage of the world. */
  type: v.picklist(['kill', 'infect', 'rule']),
  percent: numberBetween(1, 100),
  /** The game is lost if this day ends first. */
  byDay: v.optional(day),
  /** The game is lost if research starts. */
  unseen: v.optional(v.boolean()),
});

export const scenarioSchema = v.pipe(
  v.object({
    name: nameSchema,
    story: v.pipe(v.string(), atMostCharacters(SCENARIO_LIMITS.story)),
    edition: v.optional(editionSchema),
    /** The player chooses if there is none. */
    origin: v.optional(countryIdSchema),
    pathogen: v.picklist(PATHOGEN_IDS),
    difficulty: v.picklist(DIFFICULTY_IDS),
    dna: wholeNumber(0, SCENARIO_LIMITS.dna),
    traits: traitListSchema,
    modifiers: v.object({
      growth: multiplier,
      deaths: multiplier,
      air: multiplier,
      sea: multiplier,
      land: multiplier,
      birds: multiplier,
      research: multiplier,
      alarm: multiplier,
      income: multiplier,
      temperature: v.optional(numberBetween(-SCENARIO_LIMITS.degrees, SCENARIO_LIMITS.degrees)),
    }),
    /** In force everywhere from the first day, and never lifted. */
    measures: v.pipe(v.array(oneOf(MEASURE_IDS, 'measure')), v.maxLength(MEASURE_IDS.length)),
    events: v.pipe(
      v.array(v.object({ day, event: scriptedEventSchema, country: v.optional(countryIdSchema) })),
      v.maxLength(SCENARIO_LIMITS.events),
    ),
    /** In place of those that the seed would deal. */
    twists: v.optional(
      v.pipe(v.array(oneOf(everyId('twists'), 'twist')), v.maxLength(SCENARIO_LIMITS.twists)),
    ),
    bannedPlays: v.optional(v.pipe(v.array(v.picklist(PLAY_IDS)), v.maxLength(PLAY_IDS.length))),
    /** Multiplies how fast a variant takes over, and how readily it crosses a border. */
    variantSpeed: multiplier,
    goal: goalSchema,
    /** A win earns one star, and one more for each of these days that it comes by. */
    starDays: v.tuple([day, day]),
  }),
  v.forward(
    v.check((scenario) => suitsPathogen(scenario), diagnosis('foreignAbility')),
    ['traits'],
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    for (const key of beyondEdition(input))
      addIssue({
        message: diagnosis('needsEdition2'),
        path: [{ type: 'object', origin: 'value', input, key, value: input[key] }],
      });
  }),
  v.forward(
    v.check(
      ({ pathogen, goal }) =>
        goal.type !== (EDITIONS[NEWEST].pathogens[pathogen].takesMinds ? 'kill' : 'rule'),
      diagnosis('unsuitedGoal'),
    ),
    ['goal'],
  ),
);

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type Goal = Scenario['goal'];

export const EXTINCTION: Goal = { type: 'kill', percent: 100 };
export const DOMINION: Goal = { type: 'rule', percent: 100 };

/** What decides how a scenario plays: all but its words, and its edition, which a run holds itself. */
export const termsOf = (scenario: Scenario) => ({ ...scenario, name: '', story: '', edition: 0 });
