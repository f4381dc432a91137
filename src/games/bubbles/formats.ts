import type { Format } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { LONGEST_NAME, PAR_SEED } from './data/balance';
import { draftSchema, type Draft } from './rules/design';
import { EMPTY_GRID } from './rules/grid';
import { levelSchema } from './rules/notation';
import { limitsSchema, type Limits } from './rules/schemas';

export const levelFormat: Format<{ board: string[] }> = {
  game: 'bubbles',
  kind: 'level',
  schema: levelSchema,
  toPlay: ({ name, data }) => ({ setup: { name, board: data.board }, seed: PAR_SEED }),
  longestName: LONGEST_NAME,
};

export const draftFormat: Singleton<Draft> = {
  game: 'bubbles',
  kind: 'draft',
  schema: draftSchema,
  initial: { name: '', grid: EMPTY_GRID, earlier: [] },
};

export const limitsFormat: Singleton<Limits> = {
  game: 'bubbles',
  kind: 'limits',
  schema: limitsSchema,
  initial: { shotLimit: 'off', timeLimit: 'off' },
};
