import type { Dice } from '../../../engine/dice';
import { parse } from '../../../engine/parse';
import { EMPTY, PERSON, ZOMBIE } from '../data/cells';
import { census, emptyField, fieldOfBoard, type Field } from './field';
import { NO_HISTORY } from './history';
import { settingsShape, type Settings } from './settings';
import type { State } from './state';
import { layTown } from './town';

export function landFor({ width, height, terrain }: Settings, dice: Dice): Field {
  const field = emptyField(width, height);
  if (terrain === 'town') layTown(field, dice('town'));
  return field;
}

export function freshField(settings: Settings, dice: Dice): Field {
  const field = landFor(settings, dice);
  const { cells } = field;
  const { zombieDensity, peopleDensity } = settings;
  const random = dice('crowd');
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY) continue;
    const roll = random.next() * 100;
    if (roll < zombieDensity) cells[cell] = ZOMBIE;
    else if (roll < zombieDensity + peopleDensity) cells[cell] = PERSON;
  }
  return field;
}

export const stateOf = (settings: Settings, field: Field): State => ({
  settings,
  field,
  turn: 0,
  ...census(field),
  toll: { bitten: 0, killed: 0, starved: 0, found: 0 },
  history: NO_HISTORY,
});

export function start(setup: Settings & { board?: string[]; ground?: string }, dice: Dice): State {
  // Parsing drops the fields of a setup that are not settings.
  const settings = parse(settingsShape, setup, 'setup');
  return stateOf(
    settings,
    setup.board ? fieldOfBoard(setup.board, setup.ground) : freshField(settings, dice),
  );
}
