import * as v from 'valibot';
import { mergeTables } from '../../engine/merging';
import { wholeNumber } from '../../engine/parse';
import { updateSingleton, type Singleton } from '../../saves/items';
import { DIFFICULTIES } from './data/balance';
import { scoreOf, statusOf } from './rules/selectors';
import type { State } from './rules/state';

const schema = v.record(
  v.picklist(['classic', ...DIFFICULTIES]),
  v.object({ played: wholeNumber(), won: wholeNumber(), best: wholeNumber() }),
);

export const recordsFormat: Singleton<v.InferOutput<typeof schema>> = {
  game: 'response',
  kind: 'records',
  schema,
  // Two sets may count the same games, so the higher count stands.
  merge: (mine, theirs) =>
    mergeTables(mine, theirs, (a, b) => ({
      played: Math.max(a.played, b.played),
      won: Math.max(a.won, b.won),
      best: Math.max(a.best, b.best),
    })),
  initial: {},
};

export const tableOf = ({ rules, difficulty }: Pick<State, 'rules' | 'difficulty'>) =>
  rules === 'classic' ? rules : difficulty;

export function recordRun(state: State) {
  void updateSingleton(recordsFormat, (records) => {
    const { played, won, best } = records[tableOf(state)] ?? { played: 0, won: 0, best: 0 };
    const record = {
      played: played + 1,
      won: won + Number(statusOf(state) === 'won'),
      best: Math.max(best, scoreOf(state)),
    };
    return { ...records, [tableOf(state)]: record };
  });
}
