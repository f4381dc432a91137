import type { Dice, Random } from '../../../engine/dice';
import type { Verdict } from '../../../engine/rules';
import { BRUSHES, EMPTY, PERSON, STREET, WALL, ZOMBIE } from '../data/cells';
import { copyOf, emptyField, stamp, type Field } from './field';
import type { Command } from './input';
import { hasRoom, type Settings } from './settings';
import { freshField, landFor, stateOf } from './start';
import { withField, type State } from './state';

export type Refusal = { type: 'crowded' } | { type: 'outside'; width: number; height: number };
type Edited = Verdict<State, Refusal>;

/** New walls and ground. Whoever is not under a wall stays. */
function relaid(old: Field, land: Field): Field {
  old.cells.forEach((kind, cell) => {
    if (kind === WALL || land.cells[cell] === WALL) return;
    land.cells[cell] = kind;
    land.wear[cell] = old.wear[cell];
  });
  return land;
}

/** Thins one side, or adds to it, until it has about this density. */
function withDensity(old: Field, side: number, percent: number, random: Random): Field {
  const field = copyOf(old);
  const countOf = (kind: number) =>
    old.cells.reduce((count, one) => count + Number(one === kind), 0);
  const present = countOf(side);
  const lacking = ((old.cells.length - countOf(WALL)) * percent) / 100 - present;
  const [from, to] = lacking > 0 ? [EMPTY, side] : [side, EMPTY];
  const chance = Math.abs(lacking) / countOf(from);
  old.cells.forEach((kind, cell) => {
    if (kind !== from || !random.chance(chance)) return;
    field.cells[cell] = to;
    field.wear[cell] = 0;
  });
  return field;
}

function changeSettings(state: State, changes: Partial<Settings>, dice: Dice): Edited {
  const settings = { ...state.settings, ...changes };
  if (!hasRoom(settings)) return { refused: { type: 'crowded' } };
  const differs = (name: keyof Settings) => settings[name] !== state.settings[name];
  let { field } = state;
  if (differs('width') || differs('height')) field = stamp(field, freshField(settings, dice));
  if (differs('terrain')) field = relaid(field, landFor(settings, dice));
  if (differs('peopleDensity'))
    field = withDensity(field, PERSON, settings.peopleDensity, dice('people'));
  if (differs('zombieDensity'))
    field = withDensity(field, ZOMBIE, settings.zombieDensity, dice('zombies'));
  return { state: withField({ ...state, settings }, field) };
}

/** Drags a square brush along a line. */
function paint(
  state: State,
  { brush, size, from, to = from }: Command & { type: 'paint' },
): Edited {
  const { width, height } = state.field;
  if ([from, to].some(([x, y]) => x >= width || y >= height)) {
    return { refused: { type: 'outside', width, height } };
  }
  const field = copyOf(state.field);
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 0; step <= steps; step++) {
    const [left, top] = [0, 1].map(
      (axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps) - (size >> 1),
    );
    for (let y = Math.max(0, top); y < Math.min(height, top + size); y++) {
      const run = [
        y * width + Math.max(0, left),
        y * width + Math.min(width, left + size),
      ] as const;
      field.cells.fill(BRUSHES[brush], ...run);
      field.wear.fill(0, ...run);
      if (brush === 'erase') field.ground.fill(STREET, ...run);
    }
  }
  return { state: withField(state, field) };
}

/** Every command also works after an ending, which it may undo. */
export function apply(state: State, command: Command, dice: Dice): Edited {
  if (command.type === 'set') return changeSettings(state, command.settings, dice);
  if (command.type === 'paint') return paint(state, command);
  return { state: stateOf(state.settings, emptyField(state.field.width, state.field.height)) };
}
