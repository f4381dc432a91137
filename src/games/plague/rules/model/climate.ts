import { SEASONS } from '../../data/balance';
import { COUNTRIES } from '../../../../world/countries';
import type { Conditions } from './conditions';

const YEAR = 365;

/** 1 at northern midsummer and -1 at midwinter: a smoothed triangle wave, in place of a cosine. */
export function northernSummer(day: number): number {
  const phase = ((day + YEAR - SEASONS.daysToMidsummer) % YEAR) / YEAR;
  const triangle = Math.abs(4 * phase - 2) - 1;
  return (triangle * (3 - triangle * triangle)) / 2;
}

/** Today's °C: the yearly mean, the season in its hemisphere, and any event. */
export function temperatureIn({ world, modifiers }: Conditions, country: number): number {
  const { temperature, latitude } = COUNTRIES[country];
  const season = northernSummer(world.day) * latitude * SEASONS.swingPerLatitude;
  return temperature + season + modifiers[country].temperature;
}

const TROPICS = 15;

export function seasonIn(day: number, country: number) {
  const { latitude } = COUNTRIES[country];
  if (Math.abs(latitude) < TROPICS) return 'tropical';
  const warmthOn = (when: number) => northernSummer(when) * Math.sign(latitude);
  if (Math.abs(warmthOn(day)) > 0.7) return warmthOn(day) > 0 ? 'summer' : 'winter';
  return warmthOn(day + 1) > warmthOn(day) ? 'spring' : 'autumn';
}
