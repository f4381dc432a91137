import { conditionsOf } from '../../model/conditions';
import { workingLabs } from '../../model/labs';
import { insidersIn } from '../sabotage';
import { type PlayRules, specialSize, specialsOf } from '../terms';
import { eventFor, researchLost, whyNotOn } from './lasting';

const HIJACKED = 'hijacked';

/** Nanites take over a laboratory, which then makes DNA in place of a cure. */
export const hijack: PlayRules = {
  aim(state, country) {
    if (!workingLabs(conditionsOf(state)).includes(country)) return { type: 'noLab', country };
    return (
      whyNotOn(state, HIJACKED, country) ?? {
        cases: 0,
        factors: [insidersIn(state, country, specialsOf(state).nanite.leastOdds)],
        event: eventFor(state, HIJACKED, country, specialSize(state)),
      }
    );
  },
  worth: (state, { country, event }) => (event ? researchLost(state, event, country) : 0),
};
