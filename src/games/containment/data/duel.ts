import type { Scale } from './orders';

export const SEATS = ['agency', 'disease'] as const;
export type Seat = (typeof SEATS)[number];
export const otherSeat = (seat: Seat): Seat => (seat === 'agency' ? 'disease' : 'agency');

export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];
/** Who has the other seat: the computer at a strength, or a person. */
export const OPPONENTS = [...STRENGTHS, 'device', 'link'] as const;

export const ROUNDS = {
  most: 12,
  days: 28,
  /** Nobody wins or loses until so many have been played. */
  safe: 4,
  /** A move leaves its clue in the month that it is made, and lands on this day of the next. */
  landsOn: 12,
};

export const MOVES = ['mutate', 'carrier', 'gathering', 'rumour'] as const;
export type MoveType = (typeof MOVES)[number];

export const DNA = {
  first: 6,
  /** A round: always, and one more for so many countries with cases, up to the most. */
  income: 6,
  countriesForOne: 40,
  mostIncome: 9,
  costs: { mutate: 4, carrier: 3, gathering: 3, rumour: 4 } satisfies Record<MoveType, number>,
  /** What each mutation that has landed adds to the price of the next. */
  dearer: 1,

  /** The share that comes back from a move that a team stops. */
  refund: 0.5,
  /** A bluff is free, but is one of these. */
  mostMoves: 4,
};

export const TRAITS = ['spread', 'stealth', 'harm', 'drift'] as const;
export type Trait = (typeof TRAITS)[number];

export const EFFECTS = {
  /** Times R0, added to the share of spread without symptoms, times fatality, and off the vaccine's work. */
  spread: 1.06,
  stealth: 0.15,
  harm: 1.6,
  drift: 22,
  /** A carrier's cases, for each round so far. */
  carrier: 2000,
  /** By the strength of distancing there. A crowd needs freedom, and a rumour needs a grievance. */
  gathering: [0.9, 0.8, 0.6, 0.4] satisfies Scale,
  rumour: [1, 3, 6, 8] satisfies Scale,
  /** A rumour costs all of that trust from this many people on. */
  rumourPeople: 100e6,
  revoltDays: 21,
  /** A country grows wise to a move: each time that it has been tried there leaves this much of the next. */
  repeated: 0.3,
};
