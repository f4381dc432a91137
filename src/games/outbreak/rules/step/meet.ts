import { BITE_STAIN, EMPTY, KILL_STAIN, PERSON, ZOMBIE } from '../../data/cells';
import { countBeside, NOWHERE, pickBeside, type Arena } from './arena';

function put({ cells, wear }: Arena, cell: number, kind: number) {
  cells[cell] = kind;
  wear[cell] = 0;
}

function attack(arena: Arena, zombie: number, person: number) {
  const { settings, random, toll, ground, wear } = arena;
  const lead = countBeside(arena, person, PERSON) - countBeside(arena, zombie, ZOMBIE);
  const [bitten, killed] =
    lead === 0 ? settings.equal : lead > 0 ? settings.morePeople : settings.moreZombies;
  const roll = random.next() * 100;
  if (roll < bitten) {
    put(arena, person, ZOMBIE);
    wear[zombie] = 0;
    ground[person] = BITE_STAIN;
    toll.bitten++;
  } else if (roll < bitten + killed) {
    put(arena, zombie, EMPTY);
    ground[zombie] = KILL_STAIN;
    toll.killed++;
  }
}

/** The zombies are listed first, so that nobody bitten this turn attacks. */
export function feed(arena: Arena, crowd: Int32Array) {
  const { cells, wear, toll } = arena;
  const { energy } = arena.settings;
  const zombies: number[] = [];
  for (let at = 0; at < crowd.length; at++)
    if (cells[crowd[at]] === ZOMBIE) zombies.push(crowd[at]);

  for (const zombie of zombies) {
    wear[zombie] = energy > 0 ? wear[zombie] + 1 : 0;
    const person = pickBeside(arena, zombie, PERSON);
    if (person !== NOWHERE) attack(arena, zombie, person);
    if (energy === 0 || wear[zombie] < energy) continue;
    put(arena, zombie, EMPTY);
    toll.starved++;
  }
}

/** The finders are listed first, so that nobody found this turn finds another. */
export function findSurvivors(arena: Arena, crowd: Int32Array) {
  const { cells, random, toll } = arena;
  const chance = arena.settings.findRate / 100;
  if (chance === 0) return;
  const finders: number[] = [];
  for (let at = 0; at < crowd.length; at++) {
    if (random.chance(chance) && cells[crowd[at]] === PERSON) finders.push(crowd[at]);
  }

  for (const finder of finders) {
    if (countBeside(arena, finder, ZOMBIE) > 0) continue;
    const free = pickBeside(arena, finder, EMPTY);
    if (free === NOWHERE) continue;
    put(arena, free, PERSON);
    toll.found++;
  }
}
