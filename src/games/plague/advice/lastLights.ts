import { COUNTRIES, WORLD_POPULATION } from '../../../world/countries';
import type { State } from '../rules/core/state';
import { totalsOf } from '../rules/core/totals';
import { pastDays, shadesOn } from '../rules/history/days';
import { readShade, SHADE_STEPS } from '../rules/history/shades';

/** The scene begins with this share of the world dead. */
const DUSK = 0.15;

export const isExtinct = ({ world }: State) =>
  world.ending !== null && totalsOf(world).dead >= WORLD_POPULATION;

/** The days over which the lights went out, and the country that kept one longest: the biggest, of a tie. */
export function lastLightsOf({ history }: State) {
  const days = pastDays(history);
  const from = Math.max(
    0,
    days.findIndex(({ dead }) => dead >= DUSK * WORLD_POPULATION),
  );
  for (let to = days.length - 1; to > 0; to--) {
    const lit = shadesOn(history, to - 1).flatMap((shade, country) =>
      readShade(shade).dead < SHADE_STEPS ? country : [],
    );
    if (lit.length > 0)
      return {
        from,
        to,
        country: lit.reduce((a, b) => (COUNTRIES[b].population > COUNTRIES[a].population ? b : a)),
      };
  }
  return { from, to: days.length - 1, country: 0 };
}
