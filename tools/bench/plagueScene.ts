import { parse } from '../../src/engine/parse';
import { playUntil, startRun } from '../../src/engine/run';
import { COUNTRIES } from '../../src/world/countries';
import { BLANK_SCENARIO } from '../../src/games/plague/data/scenarios';
import { rules } from '../../src/games/plague/rules';
import type { Command, Setup } from '../../src/games/plague/rules/setup';
import type { State } from '../../src/games/plague/rules/state';

export const USUAL_DAYS = 450;

/**
 * Plague at its busiest: every country infected and still reddening, every airport and port open.
 * Growth is slowed and nobody dies, so that it stays that way for as long as it is measured.
 */
export function busiestRun(day = 0) {
  const scenario = {
    ...BLANK_SCENARIO,
    modifiers: { growth: 0.15, deaths: 0, research: 0, alarm: 0 },
  };
  let run = startRun<Setup, State, Command>(
    rules,
    'bench',
    parse(rules.schemas.setup, { scenario }, 'setup'),
  );
  const infected = Float64Array.from(COUNTRIES, ({ population }, country) =>
    Math.ceil(population * (0.02 + (country % 17) / 40)),
  );
  const arrivals = COUNTRIES.map((_, country) => ({
    day: 0,
    country,
    from: 0,
    way: 'land' as const,
  }));
  do {
    // A real run would end long before, so the outbreak and the cure are wound back now and then.
    const { world, cure } = run.state;
    run = {
      ...run,
      state: {
        ...run.state,
        world: { ...world, infected, arrivals },
        cure: { ...cure, progress: 0 },
      },
    };
    run = playUntil(rules, run, Math.min(day, run.ticks + 100));
  } while (run.ticks < day);
  return run;
}
