/** One measurement, beside what it should be. */
export type Figure = { measure: string; value: string; target: string; holds: boolean };

/** The ratio that timing noise is allowed, where two times should be the same. */
export const SAME = 1.15;

const shown = (value: number, unit: string) =>
  `${Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0))} ${unit}`;

export const atLeast = (measure: string, value: number, least: number, unit: string): Figure => ({
  measure,
  value: shown(value, unit),
  target: `${shown(least, unit)} or more`,
  holds: value >= least,
});

export const atMost = (measure: string, value: number, most: number, unit: string): Figure => ({
  measure,
  value: shown(value, unit),
  target: `${shown(most, unit)} or less`,
  holds: value <= most,
});

export const within = (
  measure: string,
  value: number,
  low: number,
  high: number,
  unit: string,
): Figure => ({
  measure,
  value: shown(value, unit),
  target: `${low} to ${high} ${unit}`,
  holds: value >= low && value <= high,
});
