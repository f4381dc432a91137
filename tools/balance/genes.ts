import { range } from '../../src/engine/numbers';
import { EDITIONS, NEWEST } from '../../src/games/plague/data/editions';
import { progressBar } from '../sim/progress';
import { percent, table } from './figures';
import { measure } from './measure';
import { KNOWN_PLANS } from './plans';

/** Whether any one gene makes a fixed list good enough for extreme. */
export function genes({ runs, seed }: { runs: number; seed: string }) {
  const ids = EDITIONS[NEWEST].genes.map(({ id }) => id);
  const advance = progressBar(runs * (ids.length + 1));
  const won = (chosen: string[]) =>
    percent(
      range(runs).map((index) => {
        advance();
        return measure({
          bot: 'rote',
          setup: { edition: NEWEST, difficulty: 'extreme', genes: chosen },
          seed: `${seed}-${index}`,
          orders: { plan: KNOWN_PLANS[0] },
        });
      }),
    );
  const rows = { 'no gene': won([]), ...table(ids, (id) => won([id])) };
  console.log(`Percent won by the best known plan on extreme, over ${runs} seeds`);
  console.table(rows);
}
