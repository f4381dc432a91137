export const DIFFICULTY_IDS = ['casual', 'normal', 'brutal', 'extreme'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export interface Difficulty {
  /** Governments close their gates before they have a case. */
  closesEarly: boolean;
  /** Governments lift measures when the alarm fades. */
  relents: boolean;
  /** Rich countries screen flights and ships from the first day. */
  screensFromStart: boolean;
  /** Aid pays for measures that a country could not afford. */
  sendsAid: boolean;
  /** The share of a laboratory that works on, from a bunker, after its country falls. */
  bunkers: number;
  /** Severity that routine tests see even in a disease with no symptoms. */
  routineTesting: number;
  /** In place of the edition's own figures for the cure. */
  vigilance?: { latestStart: number; idleEffort: number };
  /** The share of its price that a sale gives back. */
  refundShare: number;
  /** Multipliers. */
  research: number;
  score: number;
}
