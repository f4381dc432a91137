/** Lengths are in cells, as [least, most]. */
export const TOWN = {
  block: [6, 13],
  street: [2, 3],
  parkChance: 0.18,
  /** A block at least this wide holds two buildings and an alley. */
  splitWidth: 11,
  smallestBuilding: 4,
  doors: [2, 3],
} as const;
