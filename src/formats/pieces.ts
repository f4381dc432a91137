/** A stretch of text that later saves of a run will hold too, so that it need be stored only once. */
export interface Part {
  id: string;
  text: string;
}

export type Piece = string | Part;

export const isPart = (piece: Piece) => typeof piece !== 'string';

/** By `+`, because `join` would copy every character. */
export const textOf = (pieces: Piece[]) =>
  pieces.reduce<string>((text, piece) => text + (isPart(piece) ? piece.text : piece), '');
