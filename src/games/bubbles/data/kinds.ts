export const COLOURS = ['1', '2', '3', '4', '5', '6', '7'] as const;
export const STAR = '*';
export const LIGHTNING = 'L';
export const BOMB = 'B';
export const INDESTRUCTIBLE = 'X';
export const EMPTY = '.';
export const KINDS = [...COLOURS, STAR, LIGHTNING, BOMB, INDESTRUCTIBLE] as const;

export type Colour = (typeof COLOURS)[number];
export type Kind = (typeof KINDS)[number];
export type Content = Kind | typeof EMPTY;

export const isColour = (mark: string): mark is Colour => mark >= '1' && mark <= '7';
