import type { Bot } from '../../../engine/bot';
import type { Command } from '../rules/input';
import { here, isClassic } from '../rules/selectors';
import type { State } from '../rules/state';
import { researchJobs, startBestJob, treatingJobs } from './jobs';

/** Takes the quickest way to the cure. It treats only for the samples, and never looks at risk. */
export const researcher: Bot<State, Command> = () => (state) => {
  if (state.events.includes('overtime')) return { type: 'event', event: 'overtime' };
  if (state.actions === 0) return { type: 'endTurn' };
  if (isClassic(state)) return { type: 'research' };
  return startBestJob(state, [
    ...treatingJobs(state, () => 0),
    ...researchJobs(state, here(state)),
  ]);
};
