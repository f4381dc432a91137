import { EDITION_1 } from './edition1';
import { EDITION_2 } from './edition2';
import { EDITION_3 } from './edition3';

export const EDITION_IDS = [1, 2, 3] as const;
export type EditionId = (typeof EDITION_IDS)[number];

export const EDITIONS = { 1: EDITION_1, 2: EDITION_2, 3: EDITION_3 };

/** What a setup, a link or a scenario means if it names no edition. */
export const CLASSIC: EditionId = 1;
/** What new games and dailies are played under. */
export const NEWEST: EditionId = 3;

/** Edition 2 is kept for the runs, links and scenarios that have it. */
export const OFFERED: EditionId[] = [NEWEST, CLASSIC];

export const editionOf = ({ world }: { world: { edition: EditionId } }) => EDITIONS[world.edition];

/** The ids in one table of any edition. An id is never reused, so a schema can take them all. */
export const everyId = (
  table: 'traits' | 'events' | 'combos' | 'twists' | 'adaptations' | 'genes',
) => [...new Set(EDITION_IDS.flatMap((edition) => EDITIONS[edition][table].map(({ id }) => id)))];

/** For drawing. The newest edition sorts every trait into its line, which decides how it looks. */
export const traitOf = (id: string) => EDITIONS[NEWEST].trait[id];
