export const DIFFICULTY_IDS = ['casual', 'normal', 'brutal', 'extreme'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export interface Difficulty {
  name: string;
  description: string;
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
  /** The share of its price that a sale gives back. */
  refundShare: number;
  /** Multipliers. */
  research: number;
  score: number;
}

export const DIFFICULTIES: Record<DifficultyId, Difficulty> = {
  casual: {
    name: 'Casual',
    description: 'Nobody closes a border until it is too late, and check-ups are for other people.',
    closesEarly: false,
    relents: true,
    screensFromStart: false,
    sendsAid: false,
    bunkers: 0,
    routineTesting: 0,
    refundShare: 0.5,
    research: 0.65,
    score: 0.5,
  },
  normal: {
    name: 'Normal',
    description: 'Governments watch their neighbours, and routine tests find even a quiet disease.',
    closesEarly: true,
    relents: true,
    screensFromStart: false,
    sendsAid: false,
    bunkers: 0,
    routineTesting: 2,
    refundShare: 0.5,
    research: 1.09,
    score: 1,
  },
  brutal: {
    name: 'Brutal',
    description:
      'Rich countries screen travellers from day one, no measure is ever lifted, and sales refund less.',
    closesEarly: true,
    relents: false,
    screensFromStart: true,
    sendsAid: false,
    bunkers: 0,
    routineTesting: 5,
    refundShare: 0.25,
    research: 1.49,
    score: 1.5,
  },
  extreme: {
    name: 'Extreme',
    description: 'As brutal, but aid equips the poorest countries, and labs work on from bunkers.',
    closesEarly: true,
    relents: false,
    screensFromStart: true,
    sendsAid: true,
    bunkers: 0.08,
    routineTesting: 6,
    refundShare: 0.25,
    research: 1.56,
    score: 2,
  },
};
