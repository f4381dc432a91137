import { WORLD_POPULATION } from '../../../world/countries';
import { recordedDays } from './model/record';
import { readShade } from './model/shades';
import type { RecordedDay, State } from './state';

const NEARLY_ALL = 0.99;

/** The days that a game's turning points came, read from its history. */
export function firstsOf({ world, cure, history }: State) {
  const days = recordedDays(history);
  const first = (holds: (day: RecordedDay) => boolean) => {
    const day = days.findIndex(holds);
    return day < 0 ? null : day;
  };
  return {
    abroad: world.arrivals.at(1)?.day ?? null,
    noticed: cure.start?.day ?? null,
    closure: first(({ shades }) =>
      shades.some((shade, index) => index % 2 === 1 && readShade(shade).closures !== 0),
    ),
    death: first(({ dead }) => dead > 0),
    nearlyAllDead: first(({ dead }) => dead >= NEARLY_ALL * WORLD_POPULATION),
  };
}
