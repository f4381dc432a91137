import { termsOf } from '../../data/editions';
import type { People } from '../state';
import type { Draw } from './chance';
import { passDay, spreadingShare } from './illness';
import { COUNT, POPULATION, zeros } from './places';
import { cutsIn, dangerIn, leftBy, takeoverBy, uncheckedIn, type Scene, type World } from './scene';
import { importsOf } from './travel';

/** The share of immunity that variants get round today. */
export const escapeOn = (world: World) =>
  termsOf(world.agency).variantEscape *
  (takeoverBy(world, world.day) - takeoverBy(world, world.day - 1));

/** A day of the disease in every country, changing `people` in place. */
export function spread(scene: Scene, people: People, draw: Draw) {
  const { disease } = scene;
  const carriers = zeros();
  for (let country = 0; country < COUNT; country++) {
    // Those with symptoms stay at home.
    carriers[country] = people.exposed[country] + people.infectious[country] * disease.stealth;
  }
  const imports = importsOf(scene.agency, carriers);
  const spreading = spreadingShare(disease);
  const escape = escapeOn(scene);

  for (let country = 0; country < COUNT; country++) {
    const infectious = people.infectious[country];
    let contacts = imports[country];
    if (contacts === 0 && escape === 0 && people.caught[country] === 0) continue;
    if (infectious > 0) {
      const cuts = cutsIn(scene, country, infectious / disease.infectiousDays);
      const r = uncheckedIn(scene, country) * leftBy(cuts);
      contacts += (r * draw(infectious, spreading)) / (spreading * disease.infectiousDays);
    }
    const ill = people.ill[country];
    const danger = ill > 0 ? dangerIn(scene, country, ill) : 1;
    passDay(people, country, disease, contacts / POPULATION[country], danger, draw);
    if (escape === 0) continue;
    for (const immune of [people.recovered, people.vaccinated]) {
      const lost = draw(immune[country], escape);
      immune[country] -= lost;
      people.susceptible[country] += lost;
    }
  }
}
