import { appendCommand, startRun, type Run } from '../../../engine/run';
import { PRESETS } from '../data/presets';
import { rules } from '../rules';
import { boardOf } from '../rules/field';
import type { Command, Setup } from '../rules/input';
import type { Settings } from '../rules/settings';
import type { State } from '../rules/state';

export type OutbreakRun = Run<Setup, State, Command>;

export const isPainted = ({ setup, log }: OutbreakRun) =>
  Boolean(setup.board) || log.some(({ command }) => command.type === 'paint');

export const freshSetup = ({ state, setup }: OutbreakRun): Setup => ({
  ...state.settings,
  preset: setup.preset,
});

/** The same settings again, and for a painted run its opening field with all that was painted since. */
export function setupAgain(run: OutbreakRun): Setup {
  if (!isPainted(run)) return freshSetup(run);
  let opening = startRun(rules, run.seed, run.setup);
  for (const { command } of run.log) {
    const result = appendCommand(rules, opening, command);
    if ('run' in result) opening = result.run;
  }
  const { field } = opening.state;
  const ground = field.ground.some(Boolean) && { ground: field.ground.join('') };
  return { ...freshSetup(run), board: boardOf(field), ...ground };
}

/** The preset's settings. Those that would reshape or repopulate a painting stay as they are. */
export function presetSettings(run: OutbreakRun): Settings {
  const { settings } = PRESETS[run.setup.preset];
  if (!isPainted(run)) return settings;
  const { width, height, terrain, peopleDensity, zombieDensity } = run.state.settings;
  return { ...settings, width, height, terrain, peopleDensity, zombieDensity };
}
