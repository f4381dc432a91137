import type { Edition } from '../../data/edition';

const YEAR = 365;

/** 1 at northern midsummer and -1 at midwinter: a smoothed triangle wave, in place of a cosine. */
export function northernSummer({ seasons }: Edition, day: number): number {
  const phase = ((day + YEAR - seasons.daysToMidsummer) % YEAR) / YEAR;
  const triangle = Math.abs(4 * phase - 2) - 1;
  return (triangle * (3 - triangle * triangle)) / 2;
}
