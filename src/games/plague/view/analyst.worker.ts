import { expose } from 'comlink';
import { coachFor } from '../../../engine/hindsight';
import { finish } from '../../../engine/timeline';
import { raceOf } from '../advice/race';
import { counsel } from '../bots/counsel';
import { rules } from '../rules';
import type { State } from '../rules/core/state';

// One file for every question, since each worker's file holds its own copy of the rules.
const analyst = {
  ...coachFor(rules, counsel),
  rehearse: (state: State) => finish(raceOf(state)),
};
export type Analyst = typeof analyst;

expose(analyst);
