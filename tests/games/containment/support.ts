import { sum } from '../../../src/engine/numbers';
import { playCommand, playUntil } from '../../../src/engine/run';
import { rules } from '../../../src/games/containment/rules';
import { begin } from '../../../tools/containment/play';

export const give = (run, ...commands) =>
  commands.reduce((before, command) => playCommand(rules, before, command).run, run);

export const until = (run, day) => playUntil(rules, run, day);

/** A sandbox with a disease like COVID-19 in Italy, unless the setup says otherwise. */
export const sandbox = (setup = {}, seed = 'test') =>
  begin(seed, { disease: 'covid-19', origin: 'ITA', sandbox: true, ...setup });

/** The same in the first edition, which has all seven orders, and dilemmas. */
export const firstSandbox = (setup = {}, seed = 'test') => sandbox({ edition: 1, ...setup }, seed);

export const order = (to, levels) => ({ type: 'order', to, levels });

export const truly = (run, group) => sum(run.state.truth.people[group]);
