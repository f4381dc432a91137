/** "A", "A and B", "A, B and C". Not `Intl`, whose output is not the same in every browser. */
export const listOf = (names: readonly string[], joiner = 'and') =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${joiner} ${names.at(-1)}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Fills {slots} in one pass, so that a player's name for the disease is never read as a slot. */
export const fill = (template: string, slots: Record<string, string | number>) =>
  template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots[slot]));
