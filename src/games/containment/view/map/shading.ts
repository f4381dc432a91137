import { clamp } from '../../../../engine/numbers';
import { POPULATION } from '../../rules/model/places';

/** Redder than the charts' orange, to stand out among warm white lights. */
export const REPORTED_LIGHT = '#ff7a21';
export const LAND = '#172734';

/** From one case in a hundred million a day to one in a thousand, a step for each tenfold rise. */
export function heatOf(cases: number, country: number): number {
  const perMillion = (1e6 * cases) / POPULATION[country];
  return clamp(Math.floor(Math.log10(perMillion)) + 3, 1, 6);
}

const LIT = [0, 0.12, 0.25, 0.45, 0.65, 0.85, 1];
export const sharesOf = (heats: number[]) => heats.map((heat) => [LIT[heat]]);

// prettier-ignore
export const REPORTED_FILLS = [LAND, '#352e2b', '#3d2f27', '#453023', '#4f311f', '#5a321a', '#673316'];
// prettier-ignore
export const TRUE_FILLS = [LAND, '#2d2431', '#35212d', '#3d1e29', '#461c26', '#511a23', '#5e171f'];
