import { WORLD_POPULATION } from '../../../../world/countries';
import { VACCINE } from '../../data/balance';
import { termsOf } from '../../data/editions';
import { GOVERNMENTS } from '../../data/story';
import type { Agency, People } from '../state';
import { altered } from './altered';
import type { Draw } from './chance';
import { actingOn } from './governments';
import { COUNT, POPULATION, WEALTH, zeros } from './places';
import type { World } from './scene';
import { escapeOn } from './spread';

/** The days of work by which doses begin. */
export const READY = VACCINE.stageEnds[VACCINE.stageEnds.length - 1];

/** An index into `STAGES`. */
export const stageOf = ({ vaccine }: Agency) =>
  VACCINE.stageEnds.filter((end) => vaccine.work >= end).length;

export const isDosing = ({ vaccine }: Agency) => vaccine.work >= READY && vaccine.funding > 0;

/** A disease that is understood is quicker to design for. */
export function paceOf(agency: Agency): number {
  const { vaccinePace, factoryPace } = termsOf(agency);
  const byStage = [0.6 + 0.8 * agency.study, 1, factoryPace, 1];
  return vaccinePace[agency.vaccine.funding] * agency.paid * byStage[stageOf(agency)];
}

/** The share of the world that a day's doses reach at a pace of 1, once the factories are at full tilt. */
export const dosesOf = (agency: Agency) =>
  termsOf(agency).doses *
  agency.vaccine.supply *
  (actingOn(agency, 'hoarding') ? 1 - GOVERNMENTS.hoarded : 1);

export function protectedShare({ vaccine }: Agency): number {
  let people = 0;
  for (let country = 0; country < COUNT; country++)
    people += vaccine.cover[country] * POPULATION[country];
  return people / WORLD_POPULATION;
}

function claimOf({ agency, reports }: World, country: number): number {
  const { first, cover } = agency.vaccine;
  if (cover[country] >= VACCINE.uptake) return 0;
  if (first === 'hotspots') return 1 + reports.alert[country] * reports.alert[country];
  return first === 'buyers' ? 0.02 + WEALTH[country] * WEALTH[country] * WEALTH[country] : 1;
}

/** A day's work and doses. Doses go to the immune too, since nobody knows who they are. */
export function vaccinate(world: World, people: People, draw: Draw): Agency['vaccine'] {
  const { vaccine } = world.agency;
  const pace = paceOf(world.agency);
  const work = vaccine.work + pace;
  if (vaccine.work < READY) return altered(vaccine, { work });

  const supply =
    WORLD_POPULATION *
    dosesOf(world.agency) *
    vaccine.efficacy *
    pace *
    Math.min(1, (work - READY) / VACCINE.rampDays) *
    (vaccine.first === 'frail' ? VACCINE.frail.pace : 1);
  const claims = zeros();
  let claimed = 0;
  for (let country = 0; country < COUNT; country++) {
    claims[country] = claimOf(world, country);
    claimed += claims[country] * POPULATION[country];
  }
  const kept = 1 - escapeOn(world);
  const cover = zeros();
  for (let country = 0; country < COUNT; country++) {
    const before = vaccine.cover[country] * kept;
    const added = claims[country] && Math.min(1 - before, (supply * claims[country]) / claimed);
    const spared = added && draw(people.susceptible[country], added / (1 - before));
    people.susceptible[country] -= spared;
    people.vaccinated[country] += spared;
    cover[country] = Math.min(1, before + added);
  }
  return altered(vaccine, { work, cover });
}
