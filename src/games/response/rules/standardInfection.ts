import type { Dice } from '../../../engine/dice';
import { spread } from './spread';
import type { Position } from './state';
import { nextDraw, turnsToSurge } from './waves';

const without = (waves: string[][], cities: string[]) =>
  waves
    .map((wave) => wave.filter((city) => !cities.includes(city)))
    .filter((wave) => wave.length > 0);

/** The cities that were hit go back to the front, and the next surge aims at one long spared. */
function afterSurge(waves: string[][], hit: string[], dice: Dice) {
  const next = [[...new Set(hit)], ...without(waves, hit)];
  return { waves: next, resting: [], surgeCity: dice('surge').pick(next[next.length - 1]) };
}

export function standardInfection(position: Position, dice: Dice) {
  const { certain, pool, count } = nextDraw(position);
  const drawn = [...certain, ...dice('draw').shuffle(pool).slice(0, count)];
  const waves = without(position.waves, drawn);
  const resting = [...position.resting, ...drawn];
  const { surgeCity } = position;
  const change: Partial<Position> =
    surgeCity && turnsToSurge(position) === 1
      ? afterSurge(waves, [...resting, surgeCity], dice)
      : { waves, resting };
  return { blows: spread(position, drawn), change };
}
