import { editionOf } from '../../data/editions';
import { conditionsOf } from '../model/conditions';
import { covers } from '../model/inForce';
import { daysToFill, roughLog } from '../model/outlook';
import { healthyIn } from '../model/totals';
import type { State } from '../state';
import type { PlayRules } from './terms';
import { playsOf } from './terms';

export const crowdIn = (state: State, country: number) =>
  state.events.active.find(
    (event) =>
      editionOf(state).event[event.id].isCrowded && covers(editionOf(state), event, country),
  );

/** A burst of cases in a country that has some, which draws attention. */
export const gathering: PlayRules = {
  aim(state, country) {
    const { world } = state;
    const healthy = healthyIn(world, country);
    if (world.infected[country] === 0) return { type: 'noCases', country };
    if (healthy === 0) return { type: 'nobodyHealthy', country };
    const { cases, reach, perCase, crowd, mostShare, refugees, ban } = playsOf(state).gathering;
    const size = crowdIn(state, country) ? crowd : 1;
    const order = conditionsOf(state).order[country];
    const guests =
      Math.min(cases, reach * world.infected[country]) +
      Math.min(perCase * world.infected[country], mostShare * healthy) +
      refugees * (1 - order) * healthy;
    const vigilance = world.alarm[country] * order;
    return {
      cases: Math.min(healthy, Math.ceil(guests * size)),
      factors: [{ type: 'alarm', value: 1 - ban * vigilance }],
    };
  },
  // The days that it saves, weighted toward the country that would be the last to fall.
  worth(state, { country, cases }) {
    const at = conditionsOf(state);
    const before = at.world.infected[country];
    const days = daysToFill(at, country);
    return roughLog(1 + cases / (before + at.edition.growth.closeContactCases)) * days * days;
  },
};
