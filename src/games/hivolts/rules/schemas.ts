import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { GRADES, MOST_UNDOS, SIZE } from '../data/balance';
import { KEYS } from '../data/moves';
import { CELLS, FATES, hasMho, isPerimeter, type Fences, type Position } from './board';
import { faultIn, type Fault } from './notation';

/** `tell` words a board's fault, since the rules hold no prose. */
export const setupSchemaOf = (tell: (fault: Fault) => string) =>
  v.strictObject({
    mode: v.optional(v.picklist(['puzzle', 'classic']), 'puzzle'),
    /** Without one, a puzzle is of any grade. */
    grade: v.optional(v.picklist(GRADES)),
    board: v.optional(
      v.pipe(
        v.array(v.string()),
        v.rawCheck(({ dataset, addIssue }) => {
          const fault = dataset.typed && faultIn(dataset.value);
          if (fault) addIssue({ message: tell(fault) });
        }),
      ),
    ),
  });

export const setupSchema = setupSchemaOf(({ type }) => type);

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('move'), key: v.picklist(KEYS) }),
  v.object({ type: v.picklist(['jump', 'undo', 'restart', 'hint']) }),
]);

const cell = wholeNumber(0, SIZE * SIZE - 1);
const mhos = v.pipe(v.array(v.object({ id: cell, cell })), v.maxLength(CELLS.length));

const turnSchema = v.object({
  player: cell,
  mhos,
  zapped: mhos,
  fate: v.nullable(v.picklist(FATES)),
  /** So far. A jump counts as a move too. */
  moves: wholeNumber(),
  jumps: wholeNumber(),
});

function isPossible(fences: Fences, { player, mhos, zapped, fate }: Position): boolean {
  const pieces = [...mhos, ...zapped];
  return (
    new Set(mhos.map((mho) => mho.cell)).size === mhos.length &&
    new Set(pieces.map((mho) => mho.id)).size === pieces.length &&
    mhos.every((mho) => !fences[mho.cell]) &&
    (fate !== null) === (fences[player] || hasMho(mhos, player))
  );
}

export const stateSchema = v.pipe(
  v.object({
    fences: v.pipe(
      v.array(v.boolean()),
      v.length(CELLS.length),
      v.check((fences) => CELLS.filter(isPerimeter).every((at) => fences[at]), diagnosis('gap')),
    ),
    par: v.nullable(wholeNumber()),
    opening: turnSchema,
    earlier: v.pipe(v.array(turnSchema), v.maxLength(MOST_UNDOS)),
    position: turnSchema,
    /** The answer to a hint asked for in this position. */
    hint: v.nullable(v.picklist([...KEYS, 'noWin', 'tooDeep'])),
    hinted: v.boolean(),
    undone: v.boolean(),
  }),
  v.check(
    ({ fences, opening, earlier, position }) =>
      [opening, ...earlier, position].every((turn) => isPossible(fences, turn)),
    diagnosis('misplacedPieces'),
  ),
);

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
export type State = v.InferOutput<typeof stateSchema>;
