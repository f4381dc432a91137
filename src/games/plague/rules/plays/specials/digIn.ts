import { conditionsOf } from '../../model/conditions';
import { daysToFill } from '../../model/outlook';
import { type PlayRules, specialSize } from '../terms';
import { eventFor, researchLost, whyNotOn } from './lasting';

const DUG_IN = 'dug-in';
/** A slow country costs the game only this share of the days that it takes. */
const LAG_WEIGHT = 0.06;

/** Bacteria settle in a country, where no measure and no task force can shift them. */
export const digIn: PlayRules = {
  aim: (state, country) =>
    whyNotOn(state, DUG_IN, country) ?? {
      cases: 0,
      factors: [],
      event: eventFor(state, DUG_IN, country, specialSize(state)),
    },
  worth: (state, { country, event }) =>
    (event ? researchLost(state, event, country) : 0) +
    LAG_WEIGHT * daysToFill(conditionsOf(state), country),
};
