import { range } from '../../../engine/numbers';
import { LETTERS, PERSON, ZOMBIE } from '../data/cells';

/** Each layer has a byte a cell, row by row. */
export interface Field {
  width: number;
  height: number;
  cells: Uint8Array;
  /** A zombie's hunger or a person's tiredness. It moves with them. */
  wear: Uint8Array;
  ground: Uint8Array;
}

export const LAYERS = ['cells', 'wear', 'ground'] as const;

export function emptyField(width: number, height: number): Field {
  const layer = () => new Uint8Array(width * height);
  return { width, height, cells: layer(), wear: layer(), ground: layer() };
}

export const copyOf = (field: Field): Field => ({
  ...field,
  cells: field.cells.slice(),
  wear: field.wear.slice(),
  ground: field.ground.slice(),
});

/** Copies what fits of one field onto another, shifted right and down by `shift` cells. */
export function stamp(from: Field, onto: Field, shift = 0): Field {
  const [skip, indent] = [Math.max(0, -shift), Math.max(0, shift)];
  const width = Math.min(from.width - skip, onto.width - indent);
  const height = Math.min(from.height - skip, onto.height - indent);
  for (const layer of LAYERS) {
    for (let y = 0; y < height; y++) {
      const start = (y + skip) * from.width + skip;
      onto[layer].set(
        from[layer].subarray(start, start + width),
        (y + indent) * onto.width + indent,
      );
    }
  }
  return onto;
}

export function census({ cells }: Field) {
  const counts = new Int32Array(LETTERS.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  return { people: counts[PERSON], zombies: counts[ZOMBIE] };
}

export const fieldOfBoard = (board: string[], ground?: string): Field => ({
  ...emptyField(board[0].length, board.length),
  ...(ground && { ground: Uint8Array.from(ground, Number) }),
  cells: Uint8Array.from(board.join(''), (letter) => LETTERS.indexOf(letter)),
});

export const boardOf = ({ width, height, cells }: Field) =>
  range(height).map((y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (kind) => LETTERS[kind]).join(''),
  );
