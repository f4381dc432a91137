import { conditionsOf } from '../model/conditions';
import { bunkerIn, workingLabs } from '../model/labs';
import { fundingOf } from '../model/research';
import { caughtShareIn } from '../model/totals';
import type { State } from '../state';
import type { PlayRules } from './terms';
import { playsOf } from './terms';

export const SABOTAGED = 'sabotaged';
export const GUARDED = 'guarded';

export const isOn = ({ events }: State, id: string, country: number) =>
  events.active.some((event) => event.id === id && event.country === country);

/** Infected staff all but stop a laboratory for a while, or break most of a bunker. */
export const sabotage: PlayRules = {
  aim(state, country) {
    const { world } = state;
    if (!state.cure.start || !workingLabs(conditionsOf(state)).includes(country))
      return { type: 'noLab', country };
    if (world.infected[country] === 0) return { type: 'noCases', country };
    const isBunker = bunkerIn(state, country);
    if (!isBunker && isOn(state, SABOTAGED, country)) return { type: 'alreadySabotaged', country };
    const { leastOdds, bunker, guarded } = playsOf(state).sabotage;
    const insiders = Math.sqrt(Math.sqrt(caughtShareIn(world, country)));
    return {
      cases: 0,
      factors: [
        { type: 'insiders', value: leastOdds + (1 - leastOdds) * insiders },
        { type: 'bunker', value: isBunker ? bunker : 1 },
        { type: 'guarded', value: isOn(state, GUARDED, country) ? guarded : 1 },
      ],
    };
  },
  worth(state, { country }) {
    const at = conditionsOf(state);
    const bunker = bunkerIn(state, country);
    const blow = at.edition.labs?.sabotage ?? 0;
    return fundingOf(at)[country] * (bunker ? Math.min(blow, bunker.strength) : 1);
  },
};
