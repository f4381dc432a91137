import { HOSPITALS } from '../../data/balance';
import type { Disease } from '../../data/diseases';
import type { People } from '../state';
import type { Draw } from './chance';

export const peopleWith = (columnOf: (group: keyof People) => Float64Array): People => ({
  susceptible: columnOf('susceptible'),
  exposed: columnOf('exposed'),
  infectious: columnOf('infectious'),
  ill: columnOf('ill'),
  recovered: columnOf('recovered'),
  vaccinated: columnOf('vaccinated'),
  dead: columnOf('dead'),
  caught: columnOf('caught'),
  onsets: columnOf('onsets'),
  deaths: columnOf('deaths'),
  unreported: columnOf('unreported'),
});

export const copyOf = (people: People) => peopleWith((group) => people[group].slice());

/** With so many more newly infected in each of some places, as far as there are people to infect. */
export function withCases(before: People, places: number[], wanted: number): People {
  const people = copyOf(before);
  for (const place of places) {
    const cases = Math.min(wanted, people.susceptible[place]);
    people.susceptible[place] -= cases;
    people.exposed[place] += cases;
    people.caught[place] += cases;
  }
  return people;
}

/** The share of cases who fall gravely ill. */
export const graveShare = ({ fatality }: Disease) =>
  (HOSPITALS.illPerDeath * fatality) / (1 + (HOSPITALS.illPerDeath - 1) * fatality);

/** The chance that one of them dies, where the odds of it are `danger` times the usual. */
export function deathChance({ fatality }: Disease, danger: number): number {
  const usual = (1 + (HOSPITALS.illPerDeath - 1) * fatality) / HOSPITALS.illPerDeath;
  return (usual * danger) / (usual * danger + 1 - usual);
}

/** The daily growth g that solves R = (1 + gL)(1 + gD). */
export function growthAt({ latentDays, infectiousDays }: Disease, r: number): number {
  const [total, product] = [latentDays + infectiousDays, latentDays * infectiousDays];
  return (Math.sqrt(Math.max(0, total * total + 4 * product * (r - 1))) - total) / (2 * product);
}

/**
 * Superspreading: on any day only this share of the infectious spread it, and they make up for the
 * rest. It gives the cases that each case causes the variance of a negative binomial with this k.
 */
export const spreadingShare = ({ dispersion, infectiousDays }: Disease) =>
  1 / Math.max(1, 2 + infectiousDays * (1 / dispersion - 1));

/**
 * A day of the disease in one place, changing `people` in place. `force` is the infections that a
 * susceptible person meets today. The world, the textbook, the lab and forecasts all step here.
 * The lab takes a day in `parts`, with the force of one part.
 */
export function passDay(
  people: People,
  place: number,
  disease: Disease,
  force: number,
  danger: number,
  draw: Draw,
  parts = 1,
) {
  const infected = draw(people.susceptible[place], Math.min(1, force / (1 + force / 2)));
  const onsets = draw(people.exposed[place], Math.min(1, 1 / (disease.latentDays * parts)));
  const past = draw(people.infectious[place], 1 / (disease.infectiousDays * parts));
  const admitted = draw(past, graveShare(disease));
  const discharged = draw(people.ill[place], 1 / (HOSPITALS.stayDays * parts));
  const deaths = draw(discharged, deathChance(disease, danger));
  const waned = draw(people.recovered[place], disease.waning / (365 * parts));
  people.susceptible[place] += waned - infected;
  people.exposed[place] += infected - onsets;
  people.infectious[place] += onsets - past;
  people.ill[place] += admitted - discharged;
  people.recovered[place] += past - admitted + discharged - deaths - waned;
  people.dead[place] += deaths;
  people.caught[place] += infected;
  people.onsets[place] = onsets;
  people.deaths[place] = deaths;
}

/** A day of one well-mixed people, in whom each case would infect `r` if nobody were immune. */
export function passMixedDay(
  people: People,
  place: number,
  population: number,
  disease: Disease,
  r: number,
  draw: Draw,
) {
  const force = (r * people.infectious[place]) / (disease.infectiousDays * population);
  passDay(people, place, disease, force, 1, draw);
}
