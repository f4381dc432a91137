import { termsOf } from '../data/scenario';
import type { State } from './state';

/** What a hash covers: all that is simulated, and no news, name or story. */
export const figuresOf = ({ world, events, disease, mutations, cure, history }: State) => ({
  world: { ...world, scenario: world.scenario && termsOf(world.scenario) },
  events: [events.coming, events.active, events.used],
  disease: { ...disease, name: '' },
  mutations,
  cure,
  history,
});
