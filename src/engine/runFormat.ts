import * as v from 'valibot';
import type { Format } from './files';
import { wholeNumber } from './parse';
import type { Rules } from './rules';
import type { Run } from './run';

export const runFormat = ({ id, schemas, migrations }: Rules): Format<Run> => ({
  game: id,
  kind: 'run',
  migrations,
  schema: v.object({
    version: wholeNumber(1),
    seed: v.string(),
    setup: schemas.setup,
    log: v.array(v.object({ tick: wholeNumber(), command: schemas.command })),
    ticks: wholeNumber(),
    marks: v.array(v.picklist(['cheated', 'hinted', 'rewound'])),
    state: schemas.state,
  }),
});
