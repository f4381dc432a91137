import * as v from 'valibot';
import { diagnosis } from '../../../engine/diagnosis';
import { editionOf } from '../data/editions';
import { adaptationsSchema, NO_ADAPTATIONS, twistsSchema } from './adaptations/schema';
import { geneListSchema } from './core/schemas';
import type { State } from './core/state';
import { cureSchema, labsSchema, NO_CURE, NO_LABS } from './cure/schema';
import { directorSchema, NO_DIRECTOR } from './director/schema';
import { diseaseSchema, NO_DISEASE } from './disease/schema';
import { eventsSchema, holdsSchema, NO_EVENTS } from './events/schema';
import { historySchema, NO_HISTORY } from './history/schema';
import { mutationsSchema, NO_MUTATIONS } from './mutations/schema';
import { newsSchema, NO_NEWS } from './news/schema';
import { NO_PLAYS, playsSchema } from './plays/schema';
import { NO_VARIANTS, variantsSchema } from './variants/schema';
import { NO_WATCH, watchSchema } from './watch/schema';
import { NO_WORLD, worldSchema } from './world/schema';
import { hiveSchema, NO_HIVE } from './worm/schema';
import { NO_UNDEAD, undeadSchema } from './zombie/schema';

export const stateSchema = v.pipe(
  v.object({
    world: worldSchema,
    events: eventsSchema,
    holds: holdsSchema,
    disease: diseaseSchema,
    mutations: mutationsSchema,
    cure: cureSchema,
    news: newsSchema,
    history: historySchema,
    twists: twistsSchema,
    watch: watchSchema,
    variants: variantsSchema,
    labs: labsSchema,
    plays: playsSchema,
    adaptations: adaptationsSchema,
    undead: undeadSchema,
    hive: hiveSchema,
    director: directorSchema,
    genes: geneListSchema,
  }),
  v.check((state) => {
    const { event, twist, adaptation, gene, trait, pathogens, variants, labs, director } =
      editionOf(state);
    const { coming, begun, active } = state.events;
    const told = state.news.items.flatMap(({ story }) => ('event' in story ? story.event : []));
    return (
      [...[...coming, ...begun, ...active, ...state.holds].map(({ id }) => id), ...told].every(
        (id) => event[id],
      ) &&
      state.disease.pathogen in pathogens &&
      state.mutations.everOwned.every((id) => trait[id]) &&
      state.mutations.owned.every((id) => trait[id]) &&
      state.genes.every((id) => gene[id]) &&
      state.twists.every((id) => twist[id]) &&
      Object.values(state.adaptations)
        .flat()
        .every((id) => adaptation[id]) &&
      Boolean(variants) === state.variants.lineage.length > 0 &&
      Boolean(director) === (state.director.id !== null) &&
      (director !== undefined || state.director.intents.length === 0) &&
      state.director.intents.every(
        (one) =>
          (!one.event || event[one.event]) && (one.variant ?? 0) < state.variants.lineage.length,
      ) &&
      Boolean(labs) === state.labs.sites.length > 0
    );
  }, diagnosis('unsuitedEdition')),
);

/** The parts that Classic never fills. */
export const NO_MECHANICS = {
  twists: [],
  watch: NO_WATCH,
  variants: NO_VARIANTS,
  labs: NO_LABS,
  plays: NO_PLAYS,
  adaptations: NO_ADAPTATIONS,
  genes: [],
  undead: NO_UNDEAD,
  hive: NO_HIVE,
};

/** The state before there is a disease. `start` fills in the setup. */
export const UNSTARTED: State = {
  ...NO_MECHANICS,
  world: NO_WORLD,
  events: NO_EVENTS,
  holds: [],
  director: NO_DIRECTOR,
  disease: NO_DISEASE,
  mutations: NO_MUTATIONS,
  cure: NO_CURE,
  news: NO_NEWS,
  history: NO_HISTORY,
};
