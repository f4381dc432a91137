/** Lengths are in bubble diameters, from the top left corner of the dish. */
export const WIDTH = 12;
export const ROWS = 14;
export const DESIGN_ROWS = 13;
export const ROW_HEIGHT = Math.sqrt(3) / 2;
export const CANNON = { x: WIDTH / 2, y: 14.5 };
/** Less than a diameter, so that a shot slips through a one-cell gap. */
export const TOUCH_DISTANCE = 0.85;
/** Degrees either side of straight up. */
export const WIDEST_ANGLE = 85;

export const TICKS_PER_SECOND = 60;
export const FLIGHT_PER_TICK = 0.4;
export const MOST_IN_FLIGHT = 32;
export const SMALLEST_CLUSTER = 3;

export const COLOUR_POINTS = 10;
export const SPECIAL_POINTS = { L: 5, '*': 7, B: 0, X: 15 };
export const WIN_MULTIPLIER = 2;

export const LIMIT_LEVELS = ['off', 'easy', 'medium', 'hard'] as const;
/** Shots or seconds allowed, and the bonus for each one left. */
export const SHOT_LIMITS = {
  easy: { allowed: 120, bonus: 10 },
  medium: { allowed: 80, bonus: 22 },
  hard: { allowed: 40, bonus: 90 },
};
export const TIME_LIMITS = {
  easy: { allowed: 60, bonus: 11 },
  medium: { allowed: 40, bonus: 25 },
  hard: { allowed: 20, bonus: 100 },
};

/** Multiples of par. The solver knows every colour to come, so three stars allow some slack. */
export const STAR_ALLOWANCE = { three: 1.25, two: 2 };
/** Levels are played on this seed, so that the player gets the colours that par was set with. */
export const PAR_SEED = 'par';
export const LONGEST_NAME = 25;

export const SOLVER = { beamWidths: [1, 3, 8], mostShots: 120, widestAngle: 75 };
