import { expose } from 'comlink';
import { finish } from '../../../../engine/timeline';
import { raceOf } from '../../rules/race';
import type { State } from '../../rules/state';

const rehearse = (state: State) => finish(raceOf(state));

export type Rehearse = typeof rehearse;
expose(rehearse);
