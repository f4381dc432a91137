/** What stands on a cell. */
export const EMPTY = 0;
export const PERSON = 1;
export const ZOMBIE = 2;
export const WALL = 3;

/** The same, as the letters of a board. */
export const LETTERS = '.PZ#';

export const BRUSHES = { person: PERSON, zombie: ZOMBIE, wall: WALL, erase: EMPTY };
export type Brush = keyof typeof BRUSHES;

/** What lies under it, which is only for show. */
export const STREET = 0;
export const FLOOR = 1;
export const PARK = 2;
export const BITE_STAIN = 3;
export const KILL_STAIN = 4;
