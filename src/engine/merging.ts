/** Every key of either table. `both` settles those that they share. */
export function mergeTables<Table extends object>(
  mine: Table,
  theirs: Table,
  both: (
    a: NonNullable<Table[keyof Table]>,
    b: NonNullable<Table[keyof Table]>,
  ) => Table[keyof Table],
): Table {
  const merged = { ...theirs, ...mine };
  for (const key of Object.keys(theirs) as (keyof Table)[]) {
    const [a, b] = [Object.hasOwn(mine, key) ? mine[key] : undefined, theirs[key]];
    if (a !== undefined && a !== null && b !== undefined && b !== null) merged[key] = both(a, b);
  }
  return merged;
}

/** The lower, where null is no figure yet. */
export const least = (a: number | null, b: number | null) =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

export const union = <T>(a: T[], b: T[]) => [...new Set([...a, ...b])];
