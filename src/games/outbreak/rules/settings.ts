import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { diagnosis } from '../../../engine/diagnosis';
import { LONGEST_SIDE, LONGEST_SIGHT, MOST_ENERGY, MOST_STAMINA } from '../data/limits';
import { INTELLIGENCES } from '../data/traits';

function whole(low: number, high: number) {
  const message = diagnosis('notWhole', { low, high });
  return v.pipe(
    v.number(),
    v.integer(message),
    v.minValue(low, message),
    v.maxValue(high, message),
  );
}

const PERCENT_RANGE = diagnosis('outOfRange', { low: 0, high: 100 });
export const percent = v.pipe(
  v.number(),
  v.minValue(0, PERCENT_RANGE),
  v.maxValue(100, PERCENT_RANGE),
);

const SIDE_RANGE = diagnosis('notWhole', { low: 1, high: LONGEST_SIDE });
export const TOO_LARGE = diagnosis('fieldTooLarge', { side: String(LONGEST_SIDE) });
const side = v.pipe(
  v.number(),
  v.maxValue(LONGEST_SIDE, TOO_LARGE),
  v.integer(SIDE_RANGE),
  v.minValue(1, SIDE_RANGE),
);

const ROUNDING = 1e-6;
const row = v.pipe(
  v.strictTuple([percent, percent, percent]),
  v.check((shares) => Math.abs(sum(shares) - 100) < ROUNDING, diagnosis('notHundred')),
);
/** The percentages of bitten, zombie killed and escape. */
type Row = v.InferOutput<typeof row>;

export const FIELDS = {
  width: side,
  height: side,
  terrain: v.picklist(['open', 'town']),
  /** In percent of the free cells. */
  peopleDensity: percent,
  zombieDensity: percent,
  equal: row,
  morePeople: row,
  moreZombies: row,
  findRate: percent,
  sight: whole(0, LONGEST_SIGHT),
  intelligence: v.picklist(INTELLIGENCES),
  /** Steps of running before a rest. 0 is off. */
  stamina: whole(0, MOST_STAMINA),
  /** Turns that a zombie lasts without a bite. 0 is off. */
  energy: whole(0, MOST_ENERGY),
};

export const settingsShape = v.object(FIELDS);
export type Settings = v.InferOutput<typeof settingsShape>;

export const hasRoom = (settings: Settings) =>
  settings.peopleDensity + settings.zombieDensity <= 100;

const tidy = (share: number) => Math.round(share * 1e9) / 1e9;

/** Sets one share of a row. The rightmost other share makes up the total, then the one left. */
export function withShare(shares: Row, column: number, value: number): Row {
  const [kept, yielding] = [0, 1, 2].filter((other) => other !== column);
  const next: Row = [...shares];
  next[column] = value;
  next[kept] = Math.min(shares[kept], tidy(100 - value));
  next[yielding] = Math.max(0, tidy(100 - value - next[kept]));
  return next;
}
