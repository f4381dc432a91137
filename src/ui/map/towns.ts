import { randomFrom } from '../../engine/dice';
import packed from '../../world/data/towns.json' with { type: 'json' };
import { distance, project, type Point } from './projection';

export interface Town {
  at: Point;
  /** From 0 to `TOWN_SIZES - 1`. Each size stands for 2.5 times as many people as the one before. */
  size: number;
}

export const TOWN_SIZES = 6;
const STEPS_PER_DEGREE = 20;

function unpack(flat: number[]): Town[] {
  const towns: Town[] = [];
  for (let index = 0, lon = 0, lat = 0; index < flat.length; index += 3) {
    lon += flat[index];
    lat += flat[index + 1];
    const at = project([lon / STEPS_PER_DEGREE, lat / STEPS_PER_DEGREE]);
    towns.push({ at, size: flat[index + 2] });
  }
  return towns;
}

/** Outward from the biggest town with a ragged edge, and cities a little early, as a disease would go. */
function inOrderOfSpread(towns: Town[]): Town[] {
  const random = randomFrom('towns');
  const hub = towns.reduce((most, town) => (town.size > most.size ? town : most));
  return towns
    .map((town) => ({
      town,
      turn: (distance(town.at, hub.at) * (0.15 + random.next())) / (4 + town.size),
    }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ town }) => town);
}

/** Each country's towns, in the order in which their lights change. */
export const TOWNS = packed.map((flat) => inOrderOfSpread(unpack(flat)));
