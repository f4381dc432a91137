import type { Dice } from '../../../engine/dice';
import { isRecord } from '../../../engine/json';
import type { Rules } from '../../../engine/rules';
import { NEWEST } from '../data/editions';
import { dayPassed, traitGained } from './actions';
import { apply } from './apply';
import { commandSchema, type Command } from './command';
import { figuresOf } from './figures';
import { MIGRATIONS } from './migrations';
import { rollMutation } from './model/income';
import { reduce } from './reduce';
import { scoreOf } from './score';
import { setupSchema, type Setup } from './setup';
import { start } from './start';
import { stateSchema, type State } from './state';

function tick(state: State, dice: Dice): State {
  const next = reduce(state, dayPassed, undefined, dice);
  const trait = !next.world.ending && rollMutation(next, dice('mutation'));
  return trait ? reduce(next, traitGained, { trait, kind: 'mutated' }, dice) : next;
}

const isTooNew = (setup: unknown): boolean =>
  isRecord(setup) && (Number(setup.edition) > NEWEST || isTooNew(setup.scenario));

export const rules = {
  id: 'plague',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  migrations: MIGRATIONS,
  isTooNew,
  figures: figuresOf,
  start,
  apply,
  tick,
  summary: (state) => ({
    status:
      state.world.ending === null ? 'playing' : state.world.ending === 'goal' ? 'won' : 'lost',
    score: scoreOf(state).total,
    marks: state.disease.cheated ? ['cheated'] : [],
  }),
} satisfies Rules<Setup, State, Command>;
