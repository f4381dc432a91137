import { EDITIONS, NEWEST } from '../../src/games/plague/data/editions';
import { percent, table } from './figures';
import { KNOWN_PLANS } from './plans';
import { play, show, type Sample } from './sample';

/** Whether any one gene makes a fixed list good enough for extreme. */
export function genes(sample: Sample) {
  const ids = EDITIONS[NEWEST].genes.map(({ id }) => id);
  const won = (chosen: string[]) =>
    percent(
      play(sample, 'rote', { difficulty: 'extreme', genes: chosen }, { plan: KNOWN_PLANS[0] }),
    );
  show(`Percent won by the best known plan on extreme, over ${sample.runs} seeds`, {
    'no gene': won([]),
    ...table(ids, (id) => won([id])),
  });
}
