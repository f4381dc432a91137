import { airRoutesOf } from '../../model/outlook';
import { sleeperIn } from '../../model/strains';
import { noTarget } from '../../refusals';
import { type PlayRules, specialSize, specialsOf } from '../terms';
import { eventFor } from './lasting';

/** A prion's newest variant spreads unseen, and then wakes everywhere on one day, with a shock. */
export const setFuse: PlayRules = {
  options: (state) => specialsOf(state).prion.sleeps.length,
  aim(state, country, option) {
    const { world, variants } = state;
    if (variants.shares.length === 0 || sleeperIn(state) >= 0) return noTarget(state, 'special');
    if (world.infected[country] === 0) return { type: 'noCases', country };
    const wakesOn = world.day + specialsOf(state).prion.sleeps[option];
    return {
      cases: 0,
      factors: [],
      wakesOn,
      event: eventFor(state, 'awakening', country, specialSize(state), wakesOn),
    };
  },
  // A hub that the variant has yet to reach.
  worth: ({ world, variants }, { country }) =>
    Math.sqrt((1 + airRoutesOf(country)) * Math.sqrt(world.infected[country])) *
    (variants.shares.at(-1)?.[country] === 0 ? 1 : 0.1),
};
