import { EMPTY, PERSON, ZOMBIE } from '../../data/cells';
import { MOST_STAMINA } from '../../data/limits';
import { ATTENTION, DETOUR_SIGHTS, REST_TURNS } from '../../data/traits';
import type { Arena } from './arena';
import { straightDistances, walkingDistances } from './distances';

/** A person's wear counts steps run. Above this, it counts the turns of rest still to come. */
export const RESTING = MOST_STAMINA;

const TOWARD = -1;
const AWAY = 1;

/** A blocked wanderer stays put: choosing among the free sides instead would drain the edges. */
function wander({ cells, sides, random }: Arena, cell: number): number {
  const next = cell + sides[random.below(4)];
  return cells[next] === EMPTY ? next : cell;
}

/** A random free neighbour one step along the slope of the distances, or the same cell. */
function follow(
  { cells, sides, random }: Arena,
  cell: number,
  distances: Uint8Array,
  slope: number,
): number {
  let chosen = cell;
  let found = 0;
  for (let side = 0; side < 4; side++) {
    const next = cell + sides[side];
    if (cells[next] !== EMPTY || distances[next] !== distances[cell] + slope) continue;
    if (++found === 1 || random.below(found) === 0) chosen = next;
  }
  return chosen;
}

function movePerson(arena: Arena, cell: number, toZombies: Uint8Array): number {
  const { wear, settings } = arena;
  if (settings.stamina === 0) wear[cell] = 0;
  else if (wear[cell] > RESTING) {
    wear[cell] = wear[cell] === RESTING + 1 ? 0 : wear[cell] - 1;
    return cell;
  }
  const isFleeing = toZombies[cell] <= settings.sight;
  const next = isFleeing ? follow(arena, cell, toZombies, AWAY) : wander(arena, cell);
  if (isFleeing && next !== cell && settings.stamina > 0) {
    if (++wear[cell] >= settings.stamina) wear[cell] = RESTING + REST_TURNS;
  } else if (wear[cell] > 0) wear[cell]--;
  return next;
}

/** Moves each of the crowd at most one cell, by where the others stood as the turn began. */
export function moveCrowd(arena: Arena, crowd: Int32Array) {
  const { cells, wear, random } = arena;
  const { sight, intelligence } = arena.settings;
  const isCunning = intelligence === 'cunning';
  const reach = isCunning ? sight * DETOUR_SIGHTS : sight;
  const toPeople = isCunning
    ? walkingDistances(arena, PERSON, reach)
    : straightDistances(arena, PERSON);
  const toZombies = straightDistances(arena, ZOMBIE);
  const attention = ATTENTION[intelligence];

  for (let at = 0; at < crowd.length; at++) {
    const cell = crowd[at];
    let next: number;
    if (cells[cell] === PERSON) next = movePerson(arena, cell, toZombies);
    else if (toPeople[cell] <= reach && random.chance(attention))
      next = follow(arena, cell, toPeople, TOWARD);
    else next = wander(arena, cell);
    if (next === cell) continue;
    cells[next] = cells[cell];
    wear[next] = wear[cell];
    cells[cell] = EMPTY;
    wear[cell] = 0;
    crowd[at] = next;
  }
}
