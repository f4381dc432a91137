export const ACTIONS_A_TURN = 4;
export const CITY_CAPACITY = 3;
export const MOST_PLAYERS = 4;

export const CLASSIC = {
  home: 'seattle',
  strain: 'ember',
  citiesAtStart: 3,
  mostPiecesAtStart: 2,
  piecesOnPlayer: 2,
  citiesADraw: 2,
  cure: 10,
  diseaseLimit: 22,
} as const;

export const STANDARD = {
  home: 'cairo',
  /** The pieces on the first cities of each strain. */
  piecesAtStart: [3, 2, 1],
  samplesAStep: 2,
  fundsAtStart: 3,
  fundsATurn: 1,
  mostFunds: 9,
  flightFunds: 2,
  labFunds: 3,
  surgeEveryTurns: 4,
  surgePieces: 3,
  diseaseLimit: 60,
} as const;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
type Difficulty = (typeof DIFFICULTIES)[number];

interface Level {
  /** Steps of research that cure one strain. */
  cure: number;
  outbreakLimit: number;
  /** Cities infected each turn, by the number of surges so far. The last one stands. */
  rates: number[];
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { cure: 6, outbreakLimit: 6, rates: [2, 2, 2, 3, 3, 4] },
  normal: { cure: 7, outbreakLimit: 4, rates: [2, 2, 3, 3, 3, 4] },
  hard: { cure: 7, outbreakLimit: 4, rates: [2, 3, 3, 3, 4] },
};

export const SCORE = { win: 1000, researchStep: 20, turn: -10, outbreak: -25 };
