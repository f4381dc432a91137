/** Cells along a side, with the perimeter fence. */
export const SIZE = 12;
export const INNER_FENCES = 20;
export const MHOS = 12;

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
/** The lowest par of each grade. Most winnable boards are medium. */
export const LOWEST_PAR: Record<Grade, number> = { easy: 1, medium: 7, hard: 9 };

/** Far more than a dealt board needs. It keeps a hand-made board from hanging the page. */
export const MOST_POSITIONS_SEARCHED = 50_000;
export const MOST_UNDOS = 200;

/** Points for challenges. A win's `speed` bonus loses one point a move. */
export const SCORE = { mho: 10, star: 100, speed: 100 };
