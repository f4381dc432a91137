import { playCommand, startRun, type Run } from '../../../engine/run';
import { rules } from '../rules';
import { boardOf } from '../rules/field';
import type { Command, Setup } from '../rules/input';
import type { State } from '../rules/state';

type OutbreakRun = Run<Setup, State, Command>;

export const isPainted = ({ setup, log }: OutbreakRun) =>
  Boolean(setup.board) || log.some(({ command }) => command.type === 'paint');

export const freshSetup = ({ state, setup }: OutbreakRun): Setup => ({
  ...state.settings,
  preset: setup.preset,
});

/** The same settings again, and for a painted run the field as it stood before its first turn. */
export function setupAgain(run: OutbreakRun): Setup {
  if (!isPainted(run)) return freshSetup(run);
  // Turns count from the last clearing, which also wiped all that earlier turns had done.
  const preparation = run.log.filter(({ tick }) => tick <= run.ticks - run.state.turn);
  let opening = startRun(rules, run.seed, run.setup);
  for (const { command } of preparation) {
    const result = playCommand(rules, opening, command);
    if ('run' in result) opening = result.run;
  }
  return { ...freshSetup(run), board: boardOf(opening.state.field) };
}
