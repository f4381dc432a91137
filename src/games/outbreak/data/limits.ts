export const LONGEST_SIDE = 1000;
export const LONGEST_SIGHT = 50;
export const MOST_STAMINA = 100;
export const MOST_ENERGY = 250;
export const WIDEST_BRUSH = 25;

/** Above 200×150 there are no odds, and the field is saved only when the clock stops. */
export const LIGHT_FIELD = { width: 200, height: 150 };
export const LARGEST_REPORTED_BOARD = 10_000;

export const ODDS_RUNS = 200;
export const ODDS_TURN_LIMIT = 2000;
