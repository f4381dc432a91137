import type { Edition } from '../../data/edition';
import type { Conditions } from './conditions';

const YEAR = 365;

/** 1 at northern midsummer and -1 at midwinter: a smoothed triangle wave, in place of a cosine. */
export function northernSummer({ seasons }: Edition, day: number): number {
  const phase = ((day + YEAR - seasons.daysToMidsummer) % YEAR) / YEAR;
  const triangle = Math.abs(4 * phase - 2) - 1;
  return (triangle * (3 - triangle * triangle)) / 2;
}

/** Today's °C: the yearly mean, the season in its hemisphere, and any event. */
export function temperatureIn({ world, modifiers, edition }: Conditions, country: number): number {
  const { temperature, latitude } = edition.countries[country];
  const season = northernSummer(edition, world.day) * latitude * edition.seasons.swingPerLatitude;
  return temperature + season + modifiers[country].temperature;
}

const TROPICS = 15;

export function seasonIn({ world: { day }, edition }: Conditions, country: number) {
  const { latitude } = edition.countries[country];
  if (Math.abs(latitude) < TROPICS) return 'tropical';
  const warmthOn = (when: number) => northernSummer(edition, when) * Math.sign(latitude);
  if (Math.abs(warmthOn(day)) > 0.7) return warmthOn(day) > 0 ? 'summer' : 'winter';
  return warmthOn(day + 1) > warmthOn(day) ? 'spring' : 'autumn';
}
